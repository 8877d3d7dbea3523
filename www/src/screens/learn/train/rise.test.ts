import { expect, test } from 'vitest';
import type { Showing } from '../../../base/core';
import { showsNoGain } from './rise';

const point = (games: number, ...intervals: [number, number][]) => ({
  games,
  against: intervals.map((interval) => ({ interval }) as Showing),
});

test('a curve has risen once its band has left the untrained one’s behind', () => {
  const untrained = point(0, [0.7, 1], [0, 0.28]);
  expect(showsNoGain([untrained, point(50, [0.97, 1], [0.2, 0.7])])).toBe(true);
  expect(showsNoGain([untrained, point(50, [0.97, 1], [0.3, 0.8])])).toBe(false);
});

test('an opened checkpoint has no untrained point, so its curve is not called flat', () => {
  const trained = point(5000, [0.97, 1], [0.7, 0.9]);
  expect([[], [trained], [trained, { ...trained, games: 6000 }]].some(showsNoGain)).toBe(false);
});
