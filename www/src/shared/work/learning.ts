import type { TrainingProgress } from '../../base/core';

/** Against each opponent, a point has the `fewest` games, and up to the `most` that fit in `ms`. */
export type PointSize = { fewest: number; most: number; ms: number };

/** The games that the model has learned from. AlphaZero's changes only as a cycle ends. */
export function learnedGames({ plan, games, finished, cycles }: TrainingProgress): number {
  return plan.learner === 'alphazero' && !finished ? (cycles.at(-1)?.games ?? 0) : games;
}
