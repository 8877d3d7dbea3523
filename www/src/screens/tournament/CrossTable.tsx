import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { record } from '../../base/i18n/figures';
import { meetingsIn } from './figures';
import type { RatedGames } from './games';
import { Panel } from './Panel';

const MOST_SHOWN = 50;
/** The share of its colour that a cell of all wins has. Text on it keeps its contrast. */
const STRONGEST_TINT = 42;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Each player's win rate against each other, as a heat map. It is one tab stop, with arrow keys. */
export function CrossTable({ games }: { games: RatedGames }) {
  const [focused, setFocused] = useState([-1, -1]);
  const players = games.ratings.players.slice(0, MOST_SHOWN);
  if (games.ratings.pairs.length < 2) return null;
  const meeting = meetingsIn(games.ratings);
  const grid = players.map((one) => players.map((other) => meeting(one.index, other.index)));
  const firstRow = grid.findIndex((cells) => cells.some(Boolean));
  const [row = -1, column = -1] = focused;
  const stop = grid[row]?.[column] ? focused : [firstRow, grid[firstRow]?.findIndex(Boolean)];
  const cut = games.ratings.players.length > MOST_SHOWN;

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const ahead = players.map((_, far) => [row + down * (far + 1), column + right * (far + 1)] as const);
    const next = ahead.find(([y, x]) => grid[y]?.[x]);
    event.currentTarget.closest('table')?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  }

  return (
    <Panel
      title={{ ja: '対戦表', en: 'Cross-table' }}
      note={{
        ja: `行のプレイヤーから見た勝率（%）です。マスを押すと、その試合が出ます。${cut ? `上位 ${MOST_SHOWN} 人の分です。` : ''}`,
        en: `The row’s win rate, in per cent. A cell opens its games.${cut ? ` Only the best ${MOST_SHOWN} are shown.` : ''}`,
      }}
    >
      <div class="tournament-scroll">
        <table class="tournament-cross numeric">
          <thead>
            <tr>
              <td />
              {players.map(({ index, name }, place) => (
                <th key={index} scope="col" title={name}>
                  {place + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((one, y) => (
              <tr key={one.index}>
                <th scope="row" title={one.name}>
                  <span class="muted">{y + 1}</span> <bdi>{one.name}</bdi>
                </th>
                {players.map((other, x) => {
                  const cell = grid[y]?.[x];
                  if (!cell) return <td key={other.index} />;
                  const rate = Math.round(cell.rate * 100);
                  const label = `${rate}%: ${one.name} – ${other.name}, ${t(record(cell.counts))}`;
                  return (
                    <td key={other.index}>
                      <button
                        type="button"
                        data-cell={[y, x].join()}
                        title={label}
                        aria-label={label}
                        tabIndex={stop[0] === y && stop[1] === x ? 0 : -1}
                        style={{ background: tint(cell.rate) }}
                        onFocus={() => setFocused([y, x])}
                        onKeyDown={step}
                        onClick={() => games.list.open([one.index, other.index])}
                      >
                        {rate}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

function tint(rate: number): string {
  const share = Math.abs(2 * rate - 1) * STRONGEST_TINT;
  return `color-mix(in srgb, var(--tournament-${rate > 0.5 ? 'ahead' : 'behind'}) ${share}%, var(--surface-2))`;
}
