import type { Diagram, MoveView } from '../../../base/core';
import { t } from '../../../base/i18n';

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value > 0 ? '+' : '−'}${size}`;
}

/** A move as it is typed: its column where discs fall, else its cell. */
export const moveName = ({ falls }: Diagram, cell: string) => (falls ? cell.slice(0, 1) : cell);

/** A cell's middle, in cells from the top left corner. */
export function middleOf({ rows }: Diagram, cell: string): [x: number, y: number] {
  const row = rows.findIndex((squares) => squares.some((it) => it.cell === cell));
  return [(rows[row]?.findIndex((it) => it.cell === cell) ?? 0) + 0.5, row + 0.5];
}

/** What a model thinks of a move, short enough for its cell. */
export function glance({ thought, leaning }: MoveView): string {
  if (thought === undefined) return leaning === undefined ? '' : percent(leaning);
  if (thought === 'fits') return '✓';
  if (thought === 'unsafe') return '!';
  if (thought === 'draws') return t({ ja: '分', en: 'D' });
  if ('wins' in thought) return t({ ja: '勝', en: 'W' });
  if ('loses' in thought) return t({ ja: '負', en: 'L' });
  return 'score' in thought ? signed(thought.score) : `${thought.chance}%`;
}
