import type { ScorePoint, Span } from '../../base/core';
import { ticksAround } from '../../base/ui/scales';

/** The marks of the score axis, which always takes in zero. */
export function scoreTicks(scores: ScorePoint[]): number[] {
  const all = scores.flatMap(({ score }) => score);
  const low = all.reduce((least, points) => Math.min(least, points), 0);
  const high = all.reduce((most, points) => Math.max(most, points), 0);
  return ticksAround(low, high, 5);
}

/** One side's score as an SVG path in ms and points, with up as negative. */
export function scorePath(scores: ScorePoint[], side: 0 | 1, duration: number): string {
  return `M0 0${scores.map(({ ms, score }) => `H${ms}V${-score[side]}`).join('')}H${duration}`;
}

/** The spans of one activity as an SVG path, in ms across and 1 high. */
export function activityPath(spans: Span[], activity: number): string {
  return spans
    .filter((span) => span.activity === activity)
    .map(({ from_ms, to_ms }) => `M${from_ms} 0H${to_ms}V1H${from_ms}z`)
    .join('');
}

/** The ms that went to one activity. */
export function timeSpent(spans: Span[], activity: number): number {
  return spans.reduce((sum, span) => sum + (span.activity === activity ? span.to_ms - span.from_ms : 0), 0);
}
