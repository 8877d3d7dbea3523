import type { Point } from './stored';

/**
 * Whether no curve has risen above the untrained model's point by more than luck explains. An
 * opened checkpoint has no such point, and then nothing can be said.
 */
export function showsNoGain(points: Point[]): boolean {
  const [untrained, last] = [points[0], points.at(-1)];
  if (untrained?.games !== 0 || !last) return false;
  return last.against.every(({ interval: [low] }, at) => low <= (untrained.against[at]?.interval[1] ?? 1));
}
