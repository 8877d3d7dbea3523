import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { scale, ticks } from './scales';
import { useSize } from './useSize';

type Axis = {
  range: [number, number];
  /** Writes the value at a tick. */
  mark: (value: number) => string;
  /** In place of the round values that would be chosen. */
  ticks?: number[];
  /** Keeps the ticks to whole numbers. */
  whole?: boolean;
  title?: string;
};

type Props = {
  label: string;
  height: number;
  across: Axis;
  up: Axis;
  /** Lets a pointer pick the nearest of some values across. `at` is a place among the `stops`. */
  cursor?: { stops: number[]; at: number | null; onPoint: (at: number | null) => void };
  /** Draws the data, given what turns values into pixels. */
  children: (scales: { x: (value: number) => number; y: (value: number) => number }) => ComponentChildren;
};

const [LEFT, RIGHT, LINE] = [44, 26, 20];
const TICK_SPACING = { across: 80, up: 42 };

/** The frame of a line chart: as wide as its place, with axes and a grid. */
export function Plot({ label, height, across, up, cursor, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box, 'css').value;
  const [right, top, floor] = [width - RIGHT, up.title ? 24 : 10, height - 2 - LINE * (across.title ? 2 : 1)];
  const [x, y] = [scale(across.range, [LEFT, right]), scale(up.range, [floor, top])];
  const ticksOf = (axis: Axis, count: number) => axis.ticks ?? ticks(...axis.range, count, axis.whole);
  const pointed = cursor?.stops[cursor.at ?? -1];

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const from = clientX - currentTarget.getBoundingClientRect().left;
    const distances = cursor?.stops.map((stop) => Math.abs(x(stop) - from)) ?? [];
    if (distances.length > 0) cursor?.onPoint(distances.indexOf(Math.min(...distances)));
  }

  return (
    <div ref={box} class="plot" style={{ height: `${height}px` }}>
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={label}
          onPointerMove={point}
          onPointerDown={point}
          // A finger leaves as it lifts, and would take the reading with it.
          onPointerLeave={({ pointerType }) => pointerType === 'touch' || cursor?.onPoint(null)}
        >
          {up.title && <text y={12}>{up.title}</text>}
          {ticksOf(up, (floor - top) / TICK_SPACING.up).map((value) => (
            <g key={value}>
              <line class="plot-grid" x1={LEFT} x2={right} y1={y(value)} y2={y(value)} />
              <text x={LEFT - 8} y={y(value) + 4} text-anchor="end">
                {up.mark(value)}
              </text>
            </g>
          ))}
          {ticksOf(across, width / TICK_SPACING.across).map((value) => (
            <text key={value} x={x(value)} y={floor + 18} text-anchor="middle">
              {across.mark(value)}
            </text>
          ))}
          {across.title && (
            <text x={right} y={height - 4} text-anchor="end">
              {across.title}
            </text>
          )}
          {pointed !== undefined && (
            <line class="plot-cursor" x1={x(pointed)} x2={x(pointed)} y1={top} y2={floor} />
          )}
          {children({ x, y })}
        </svg>
      )}
    </div>
  );
}
