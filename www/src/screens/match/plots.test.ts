import { expect, test } from 'vitest';
import type { ScorePoint } from '../../base/core';
import { activityPath, scorePath, scoreTicks, timeSpent } from './plots';

const SCORES: ScorePoint[] = [
  { ms: 0, score: [0, 0] },
  { ms: 500, score: [30, -15] },
  { ms: 900, score: [470, -15] },
];

test('an axis has round, whole marks that cover its range', () => {
  expect(scoreTicks(SCORES)).toEqual([-100, 0, 100, 200, 300, 400, 500]);
});

test('a match without points still has an axis', () => {
  expect(scoreTicks([{ ms: 0, score: [0, 0] }])).toEqual([0, 1]);
});

test('a score holds until it changes, and to the end', () => {
  expect(scorePath(SCORES, 1, 1000)).toBe('M0 0H0V0H500V15H900V15H1000');
});

test('an activity is drawn and added up over its own spans only', () => {
  const spans = [
    { from_ms: 0, to_ms: 300, activity: 1 },
    { from_ms: 300, to_ms: 400, activity: 0 },
    { from_ms: 400, to_ms: 450, activity: 1 },
  ];
  expect(activityPath(spans, 0)).toBe('M300 0H400V1H300z');
  expect([0, 1, 2].map((activity) => timeSpent(spans, activity))).toEqual([100, 350, 0]);
});
