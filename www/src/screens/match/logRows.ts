/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 6;

/** A list of rows of one height, and the part of it that is scrolled into view, in px. */
type Viewport = { count: number; rowHeight: number; top: number; height: number };

/** The rows worth putting in the page, `to` left out. */
export function rowsInView({ count, rowHeight, top, height }: Viewport, spare = SPARE_ROWS) {
  const to = Math.min(Math.ceil((top + height) / rowHeight) + spare, count);
  const from = Math.min(Math.max(Math.floor(top / rowHeight) - spare, 0), to);
  return { from, to };
}

/** The nearest scroll position that shows `row` with a neighbour on each side. */
export function topShowing(row: number, { count, rowHeight, top, height }: Viewport): number {
  const least = (row + 2) * rowHeight - height;
  const most = (row - 1) * rowHeight;
  return Math.max(Math.min(Math.max(top, least), most, count * rowHeight - height), 0);
}
