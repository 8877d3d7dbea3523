import './board.css';
import { useRef, useState } from 'preact/hooks';
import type { Diagram, Side, Square } from '../../../base/core';
import { t } from '../../../base/i18n';
import { middleOf, moveName } from './figures';

/** What stands in an empty cell. */
export type Note = { text: string; chosen?: boolean };

type Props = {
  diagram: Diagram;
  notes: Map<string, Note>;
  /** The cells of the line that is pointed at, and what it adds. */
  line?: { cells: string[]; label?: string };
  onPlay: (cell: string) => void;
  onUndo: () => void;
};

const SIDES = { red: { ja: '赤', en: 'red' }, blue: { ja: '青', en: 'blue' } };

/** A board to play on, by pointer or keyboard. Where discs fall a column is one button, else a cell. */
export function Board({ diagram, notes, line, onPlay, onUndo }: Props) {
  const { rows, falls } = diagram;
  const width = rows[0]?.length ?? 0;
  const places = falls
    ? Array.from({ length: width }, (_, column) => rows.flatMap((row) => row[column] ?? []))
    : rows.flat().map((square) => [square]);
  const [focused, setFocused] = useState(Math.floor(places.length / 2));
  const grid = useRef<HTMLFieldSetElement>(null);
  const play = (squares: Square[] = []) => {
    const open = squares.find(({ playable }) => playable);
    if (open) onPlay(open.cell);
  };

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[key];
    const typed =
      falls && key.length === 1 ? Math.max('abcdefghi'.indexOf(key), '123456789'.indexOf(key)) : -1;
    if (key === 'Backspace' || ((ctrlKey || metaKey) && key === 'z')) onUndo();
    else if (ctrlKey || metaKey || altKey) return;
    else if (step !== undefined) grid.current?.querySelectorAll('button')[focused + step]?.focus();
    else if (typed >= 0) play(places[typed]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="learn-board" data-falls={falls} style={{ '--columns': width, '--rows': rows.length }}>
      <div class="learn-ranks" aria-hidden>
        {rows.map((_, row) => (
          <span key={row}>{rows.length - row}</span>
        ))}
      </div>
      <fieldset
        ref={grid}
        class="learn-cells"
        aria-label={t({ ja: '盤', en: 'Board' })}
        onKeyDown={onKeyDown}
      >
        {places.map((squares, index) => (
          <button
            key={index}
            type="button"
            tabIndex={index === focused ? 0 : -1}
            aria-label={describe(diagram, squares, notes)}
            aria-disabled={!squares.some(({ playable }) => playable)}
            onFocus={() => setFocused(index)}
            onClick={() => play(squares)}
          >
            {squares.map(({ cell, owner }) => (
              <span
                key={cell}
                class="learn-cell"
                data-cell={cell}
                data-owner={owner}
                data-chosen={notes.get(cell)?.chosen ? diagram.mover : undefined}
                data-last={cell === diagram.moves.at(-1) || undefined}
                data-dimmed={(line && !line.cells.includes(cell)) || undefined}
              >
                {owner ? <Piece side={owner} falls={falls} /> : notes.get(cell)?.text}
              </span>
            ))}
          </button>
        ))}
        <svg class="learn-overlay" viewBox={`0 0 ${width} ${rows.length}`} aria-hidden>
          {diagram.lines.map((cells) => (
            <polyline key={cells.join()} class="learn-won" points={trace(diagram, cells)} />
          ))}
          {line && <Loop diagram={diagram} cells={line.cells} />}
        </svg>
        {line?.label && <LineLabel diagram={diagram} cells={line.cells} label={line.label} />}
      </fieldset>
      <div class="learn-files" aria-hidden>
        {rows[0]?.map(({ cell }) => (
          <span key={cell}>{cell.slice(0, 1)}</span>
        ))}
      </div>
    </div>
  );
}

export const trace = (diagram: Diagram, cells: string[]) =>
  cells.map((cell) => middleOf(diagram, cell)).join(' ');

type LineProps = { diagram: Diagram; cells: string[] };

function endsOf({ diagram, cells }: LineProps) {
  const [[x1, y1], [x2, y2]] = [middleOf(diagram, cells[0] ?? ''), middleOf(diagram, cells.at(-1) ?? '')];
  return {
    x: (x1 + x2) / 2,
    y: (y1 + y2) / 2,
    length: Math.hypot(x2 - x1, y2 - y1),
    angle: Math.atan2(y2 - y1, x2 - x1),
  };
}

/** A loop around the cells of a line. */
function Loop(props: LineProps) {
  const { x, y, length, angle } = endsOf(props);
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  return (
    <rect
      class="learn-pointed"
      x={-(length + 1) / 2}
      y={-0.5}
      width={length + 1}
      height={1}
      rx={0.5}
      transform={transform}
    />
  );
}

/** Stands beside the middle of a line, on the side that has more of the board. */
function LineLabel({ label, ...line }: LineProps & { label: string }) {
  const { x, y, angle } = endsOf(line);
  const [across, down] = [Math.sin(angle), -0.7 * Math.cos(angle)];
  const { rows } = line.diagram;
  const way = across * ((rows[0]?.length ?? 0) / 2 - x) + down * (rows.length / 2 - y) < 0 ? -1 : 1;
  return (
    <b class="learn-line-label numeric" style={{ '--x': x + way * across, '--y': y + way * down }}>
      {label}
    </b>
  );
}

/** As in a replay: discs are stamped with their side's shape, and marks are a cross and a ring. */
function Piece({ side, falls }: { side: Side; falls: boolean }) {
  const stamp = side === 'red' ? <circle r={4.5} /> : <rect x={-4} y={-4} width={8} height={8} rx={1.2} />;
  const mark = side === 'red' ? <path d="M-5.5-5.5l11 11m0-11l-11 11" /> : <circle r={6.2} />;
  return (
    <svg viewBox="-10 -10 20 20" aria-hidden>
      {falls ? stamp : mark}
    </svg>
  );
}

function describe(diagram: Diagram, squares: Square[], notes: Map<string, Note>): string {
  const pieces = squares.toReversed().flatMap(({ owner }) => (owner ? t(SIDES[owner]) : []));
  const thoughts = squares.flatMap(({ cell }) => notes.get(cell)?.text || []);
  return [moveName(diagram, squares[0]?.cell ?? ''), ...pieces, ...thoughts].join(' ');
}
