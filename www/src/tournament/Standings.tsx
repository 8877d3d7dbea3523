import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button } from '../ui';
import { grouped, percent, rankOf, signed, whole } from './figures';
import type { RatedGames } from './games';
import { IntervalBar, Panel } from './Panel';
import { NAME, RATING, SYSTEMS } from './words';

const ROWS_AT_A_TIME = 100;

export function Standings({ games }: { games: RatedGames }) {
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const { players, method } = games.ratings;
  const shown = players.slice(0, rows);
  const ends = shown.flatMap(({ interval }) => interval);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const { name, interval } = SYSTEMS[method.system];
  return (
    <Panel
      title={{ ja: '順位表', en: 'Standings' }}
      note={{
        ja: `${name.ja}。${interval.ja}名前を押すと、その試合が出ます。`,
        en: `${name.en}. ${interval.en} A name opens its games.`,
      }}
    >
      <table class="tournament-table numeric">
        <thead>
          <tr>
            <th scope="col">{t({ ja: '順位', en: 'Rank' })}</th>
            <th scope="col" class="tournament-name">
              {t(NAME)}
            </th>
            <th scope="col">{t(RATING)}</th>
            <td class="tournament-scale" />
            <th scope="col" class="tournament-extra">
              {t({ ja: '変化', en: 'Change' })}
            </th>
            <th scope="col" class="tournament-extra">
              {t({ ja: '勝-分-敗', en: 'W-D-L' })}
            </th>
            <th scope="col">{t({ ja: '勝率', en: 'Win rate' })}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((player) => (
            <tr key={player.index}>
              <td>{rankOf(player, shown)}</td>
              <th scope="row" class="tournament-name">
                <button type="button" class="tournament-link" onClick={() => games.list.open([player.index])}>
                  <bdi>{player.name}</bdi>
                </button>
              </th>
              <td>
                <strong>{whole(player.rating)}</strong>{' '}
                <span class="muted tournament-margin">
                  ±{whole((player.interval[1] - player.interval[0]) / 2)}
                </span>
              </td>
              <td class="tournament-scale">
                <IntervalBar value={player.rating} interval={player.interval} low={low} high={high} />
              </td>
              <td class="tournament-extra">{signed(player.rating - player.start)}</td>
              <td class="tournament-extra">{[player.wins, player.draws, player.losses].join('-')}</td>
              <td>{player.games > 0 ? percent(player.rate.rate) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {players.length > rows && (
        <Button onClick={() => setRows(rows + ROWS_AT_A_TIME)}>
          {t({
            ja: `続きを表示（全 ${grouped(players.length)} 人）`,
            en: `Show more of the ${grouped(players.length)}`,
          })}
        </Button>
      )}
    </Panel>
  );
}
