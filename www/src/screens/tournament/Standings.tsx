import { useState } from 'preact/hooks';
import type { RatedPlayer } from '../../base/core';
import { t } from '../../base/i18n';
import { grouped, percent } from '../../base/i18n/figures';
import { Button, Notice } from '../../base/ui';
import { signed, whole } from './figures';
import type { RatedGames } from './games';
import { IntervalBar, Panel } from './Panel';
import { NAME, RATING, SYSTEMS } from './words';

const ROWS_AT_A_TIME = 100;
const BY_POINTS = {
  ja: '順位は勝ち点（勝ち 1、引き分け 0.5）の順です。レーティングは',
  en: 'Ranked by points: 1 for a win, 0.5 for a draw. Ratings: ',
};

export function Standings({ games }: { games: RatedGames }) {
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const { players, method, ranked_by, warnings } = games.ratings;
  const shown = players.slice(0, rows);
  const pools = [...new Set(shown.map(({ pool }) => pool))];
  const isApart = players.some(({ pool }) => pool > 0);
  const { name, interval } = SYSTEMS[method.system];
  const order = ranked_by === 'points' ? BY_POINTS : { ja: '', en: '' };
  return (
    <Panel
      title={{ ja: '順位表', en: 'Standings' }}
      note={{
        ja: `${order.ja}${name.ja}。${interval.ja}名前を押すと、その試合が出ます。`,
        en: `${order.en}${name.en}. ${interval.en} A name opens its games.`,
      }}
    >
      {warnings.map(({ message }) => (
        <Notice key={message.en} tone="warning">
          {t(message)}
        </Notice>
      ))}
      {pools.map((pool) => (
        <Table
          key={pool}
          games={games}
          players={shown.filter((player) => player.pool === pool)}
          caption={isApart ? t({ ja: `グループ ${pool + 1}`, en: `Pool ${pool + 1}` }) : undefined}
        />
      ))}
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

function Table({ games, players, caption }: { games: RatedGames; players: RatedPlayer[]; caption?: string }) {
  const ends = players.flatMap(({ interval }) => interval);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const byPoints = games.ratings.ranked_by === 'points';
  return (
    <table class="tournament-table numeric">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <th scope="col">{t({ ja: '順位', en: 'Rank' })}</th>
          <th scope="col" class="tournament-name">
            {t(NAME)}
          </th>
          {byPoints && <th scope="col">{t({ ja: '勝ち点', en: 'Points' })}</th>}
          <th scope="col">{t(RATING)}</th>
          <td class="tournament-scale" />
          <th scope="col" class="tournament-extra">
            {t({ ja: '変化', en: 'Change' })}
          </th>
          <th scope="col" class="tournament-extra">
            {t({ ja: '勝-分-敗', en: 'W-D-L' })}
          </th>
          <th scope="col" class={byPoints ? 'tournament-extra' : undefined}>
            {t({ ja: '勝率', en: 'Win rate' })}
          </th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.index}>
            <td>{player.rank}</td>
            <th scope="row" class="tournament-name">
              <button type="button" class="tournament-link" onClick={() => games.list.open([player.index])}>
                <bdi>{player.name}</bdi>
              </button>
            </th>
            {byPoints && (
              <td class="tournament-points">
                <strong>{grouped(player.points)}</strong>
              </td>
            )}
            <td>
              {byPoints ? whole(player.rating) : <strong>{whole(player.rating)}</strong>}{' '}
              <span class="muted tournament-margin">
                ±{whole((player.interval[1] - player.interval[0]) / 2)}
              </span>
            </td>
            <td class="tournament-scale">
              <IntervalBar value={player.rating} interval={player.interval} low={low} high={high} />
            </td>
            <td class="tournament-extra">{signed(player.rating - player.start)}</td>
            <td class="tournament-extra">{[player.wins, player.draws, player.losses].join('-')}</td>
            <td class={byPoints ? 'tournament-extra' : undefined}>
              {player.games > 0 ? percent(player.rate.rate) : '–'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
