import type { PointSize } from '../../../shared/work/learning';

export const POINT: PointSize = { fewest: 10, most: 1000, ms: 40 };

/** The last point stays on show, so it gets more time. */
export const LAST_POINT: PointSize = { ...POINT, ms: 700 };

/** Training has this many times as long as measuring. */
const TRAINING_SHARE = 4;

/** A long training gets ever sparser points: about this many each time that its length triples. */
const POINTS_A_TRIPLING = 40;

/** A training that is over in seconds still gets a curve of so many points, if each is this quick. */
const QUICK = { points: 10, ms: 400 };

/** After how many games, or else how much time spent training, the next point is due. */
export function nextPoint(last: { games: number; tookMs: number }, planned: number, totalMs: number) {
  return {
    games: last.tookMs < QUICK.ms ? last.games + planned / QUICK.points : planned,
    ms: Math.max(TRAINING_SHARE * last.tookMs, totalMs / POINTS_A_TRIPLING),
  };
}
