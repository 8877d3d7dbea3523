import { expect, test } from 'vitest';
import type { Showing } from '../../core';
import { hasRisen } from './rise';

const point = (...intervals: [number, number][]) => ({
  against: intervals.map((interval) => ({ interval }) as Showing),
});

test('a curve has risen once its band has left the untrained one’s behind', () => {
  const untrained = point([0.7, 1], [0, 0.28]);
  expect(hasRisen([])).toBe(false);
  expect(hasRisen([untrained, point([0.97, 1], [0.2, 0.7])])).toBe(false);
  expect(hasRisen([untrained, point([0.97, 1], [0.3, 0.8])])).toBe(true);
});
