import { ticks as roundValues, tickStep } from 'd3-array';

/** d3 takes the nearest round step. Asked for this much fewer ticks, it takes the next larger. */
const THINNING = 1.41;

/** At most about `count` round numbers from `low` to `high`. */
export function ticks(low: number, high: number, count: number, whole = false): number[] {
  return roundValues(low, high, Math.min(count / THINNING, whole ? Math.max(high - low, 1) : Infinity));
}

/** Whole ones that reach from `low` to `high` or beyond, and so give an axis its ends. */
export function ticksAround(low: number, high: number, count: number): number[] {
  const step = Math.max(tickStep(low, high, count / THINNING) || 1, 1);
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return roundValues(first * step, (first + steps) * step, steps);
}

/** Maps the first range onto the second. */
export function scale([low, high]: [number, number], [from, to]: [number, number]) {
  return (value: number) => from + ((value - low) / (high - low || 1)) * (to - from);
}
