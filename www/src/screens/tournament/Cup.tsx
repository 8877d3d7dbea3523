import { Trophy } from 'lucide-preact';
import type { Bracket, Tie } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { grouped, percent } from '../../base/i18n/figures';
import { into } from './Fields';
import { namesIn } from './games';
import { Pager } from './Pager';
import { IntervalBar, Panel } from './Panel';
import type { TournamentRun } from './run';
import { NAME } from './words';

/** The chances of the title, and any one cup's groups and bracket. */
export function Cup({ run }: { run: TournamentRun }) {
  const cups = run.report.value.titles[0]?.cups ?? 0;
  const bracket = run.cup(run.shownCup.value);
  if (!bracket) return null;
  const names = namesIn(run.ratings);
  const pager = (
    <Pager
      label={{ ja: '何回目の大会か', en: 'Which cup' }}
      at={run.shownCup.value}
      count={cups}
      onTurn={into(run.shownCup)}
    />
  );
  return (
    <>
      <Titles run={run} names={names} cups={cups} />
      <Panel title={{ ja: 'トーナメント表', en: 'Bracket' }} actions={pager}>
        <Groups groups={bracket.groups} names={names} />
        <div class="tournament-scroll tournament-bracket">
          {bracket.rounds.map((ties) => (
            <div key={ties.length} class="tournament-round">
              <h3 class="muted">{t(roundName(ties.length))}</h3>
              <ol>
                {ties.map((tie, index) => (
                  <li key={index}>
                    <TieBox tie={tie} names={names} run={run} />
                  </li>
                ))}
              </ol>
            </div>
          ))}
          <p class="tournament-champion">
            <Trophy size={22} role="img" aria-label={t({ ja: '優勝', en: 'Champion' })} />
            <bdi>{names[bracket.champion]}</bdi>
          </p>
        </div>
      </Panel>
    </>
  );
}

function Titles({ run, names, cups }: { run: TournamentRun; names: string[]; cups: number }) {
  const { titles } = run.report.value;
  const high = Math.max(...titles.map(({ interval }) => interval[1]));
  return (
    <Panel
      title={{ ja: '優勝する確率', en: 'Title chances' }}
      note={{
        ja: `${grouped(cups)} 回の大会から。横棒は 95% 区間です。`,
        en: `Cups held: ${grouped(cups)}. The bar is the 95% interval.`,
      }}
    >
      <table class="tournament-table numeric">
        <thead>
          <tr>
            <th scope="col" class="tournament-name">
              {t(NAME)}
            </th>
            <th scope="col">{t({ ja: '優勝', en: 'Title' })}</th>
            <td class="tournament-scale" />
            <th scope="col">{t({ ja: '決勝進出', en: 'Final' })}</th>
            <th scope="col">{t({ ja: '予選通過', en: 'Knockout' })}</th>
          </tr>
        </thead>
        <tbody>
          {titles.map(({ player, chance, interval, finals, knockouts }) => (
            <tr key={player}>
              <th scope="row" class="tournament-name">
                <bdi>{names[player]}</bdi>
              </th>
              <td title={interval.map(percent).join(' – ')}>
                <strong>{percent(chance)}</strong>
              </td>
              <td class="tournament-scale">
                <IntervalBar value={chance} interval={interval} low={0} high={high} />
              </td>
              <td>{percent(finals / cups)}</td>
              <td>{percent(knockouts / cups)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Groups({ groups, names }: { groups: Bracket['groups']; names: string[] }) {
  return (
    <div class="tournament-groups">
      {groups.map((places, index) => (
        <div key={index}>
          <h3 class="muted">
            {t({ ja: `予選 ${index + 1} 組（勝-分-敗）`, en: `Group ${index + 1} (W-D-L)` })}
          </h3>
          {places.map(({ player, counts, advances }) => (
            <Line
              key={player}
              name={names[player]}
              ahead={advances}
              figure={[counts.wins, counts.draws, counts.losses].join('-')}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

function TieBox({ tie, names, run }: { tie: Tie; names: string[]; run: TournamentRun }) {
  const players = tie.players.filter((it) => typeof it === 'number');
  return (
    <button
      type="button"
      class="tournament-tie"
      disabled={tie.games.length === 0}
      onClick={() => run.list.open(players, tie.games)}
    >
      {tie.players.map((player, seat) => (
        <Line
          key={seat}
          name={typeof player === 'number' ? names[player] : t({ ja: '（不戦）', en: '(bye)' })}
          ahead={player === tie.winner}
          figure={tie.games.length > 0 ? String(tie.wins[seat]) : ''}
        />
      ))}
      {tie.by_league && <span class="muted">{t({ ja: '予選の成績で決定', en: 'By the group record' })}</span>}
    </button>
  );
}

function Line({ name, ahead, figure }: { name: string | undefined; ahead: boolean; figure: string }) {
  return (
    <span class="tournament-line" data-ahead={ahead || undefined}>
      <bdi title={name}>{name}</bdi>
      {ahead && <span class="visually-hidden">{t({ ja: '勝ち上がり', en: 'advances' })}</span>}
      <span class="numeric">{figure}</span>
    </span>
  );
}

function roundName(ties: number): Text {
  const named: Record<number, Text> = {
    1: { ja: '決勝', en: 'Final' },
    2: { ja: '準決勝', en: 'Semi-finals' },
    4: { ja: '準々決勝', en: 'Quarter-finals' },
  };
  return named[ties] ?? { ja: `ベスト ${2 * ties}`, en: `Round of ${2 * ties}` };
}
