import './lines.css';
import type { Diagram, Inspection, LineTally, LineView } from '../../../base/core';
import { t } from '../../../base/i18n';
import { trace } from './Board';
import { moveName, percent, signed } from './figures';
import { SignedBar } from './Moves';

type Props = {
  diagram: Diagram;
  inspection: Inspection;
  pointed: number | null;
  onPoint: (line: number | null) => void;
};

/** What each line adds. Pointing at one, by any means, has it drawn on the board. */
export function Lines({ diagram, inspection: { lines, moves, total }, pointed, onPoint }: Props) {
  const largest = Math.max(1, ...lines.map(({ adds = 0 }) => Math.abs(adds)));
  const half = Math.ceil(lines.length / 2);
  const row = (line: LineView, index: number) => (
    <li key={index}>
      <button
        type="button"
        data-pointed={index === pointed || undefined}
        onPointerEnter={() => onPoint(index)}
        onPointerLeave={({ pointerType }) => pointerType === 'touch' || onPoint(null)}
        onFocus={() => onPoint(index)}
        onBlur={() => onPoint(null)}
      >
        <Glyph diagram={diagram} cells={line.cells} />
        <span class="learn-line-name">
          {line.cells[0]}–{line.cells.at(-1)}
        </span>
        {line.adds === undefined ? (
          line.tallies.map((tally, move) => <Weight key={move} tally={tally} />)
        ) : (
          <>
            <Pattern diagram={diagram} cells={line.cells} />
            <SignedBar share={line.adds / largest} />
            <b class="learn-adds">{signed(line.adds)}</b>
          </>
        )}
      </button>
    </li>
  );
  return (
    <div class="learn-lines numeric">
      {[0, half].map((from) => (
        <ul key={from}>
          {total === undefined && (
            <li class="learn-lines-head muted" aria-hidden>
              {moves.map(({ cell }) => (
                <span key={cell}>{moveName(diagram, cell)}</span>
              ))}
            </li>
          )}
          {lines.slice(from, from + half).map((line, place) => row(line, from + place))}
          {from > 0 && total !== undefined && (
            <li class="learn-total">
              {t({ ja: '合計', en: 'Sum' })} <b class="learn-adds">{signed(total)}</b>
            </li>
          )}
        </ul>
      ))}
    </div>
  );
}

/** Where on the board a line lies. */
function Glyph({ diagram, cells }: { diagram: Diagram; cells: string[] }) {
  return (
    <svg class="learn-glyph" viewBox={`0 0 ${diagram.rows[0]?.length} ${diagram.rows.length}`} aria-hidden>
      <polyline points={trace(diagram, cells)} />
    </svg>
  );
}

/** The pieces on a line, which are all that its number depends on. */
function Pattern({ diagram, cells }: { diagram: Diagram; cells: string[] }) {
  const squares = diagram.rows.flat();
  return (
    <span class="learn-pattern" aria-hidden>
      {cells.map((cell) => (
        <i key={cell} data-owner={squares.find((it) => it.cell === cell)?.owner} />
      ))}
    </span>
  );
}

function Weight({ tally: { tries, wins, weight } }: { tally: LineTally }) {
  return (
    <span
      class="learn-weight"
      data-ahead={weight > 0.5}
      style={{ '--strength': percent(Math.abs(weight - 0.5)) }}
      title={t({ ja: `${tries} 回打って ${wins} 勝`, en: `${wins} won of ${tries} tried` })}
    >
      {percent(weight)}
    </span>
  );
}
