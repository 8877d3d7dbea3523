import type { Point } from './shelf';

/** Whether the last point of any curve stands above the untrained one by more than luck explains. */
export function hasRisen(points: Pick<Point, 'against'>[]): boolean {
  const [untrained, last] = [points[0]?.against ?? [], points.at(-1)?.against ?? []];
  return last.some(({ interval: [low] }, opponent) => low > (untrained[opponent]?.interval[1] ?? 1));
}
