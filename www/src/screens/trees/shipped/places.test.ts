import { expect, test } from 'vitest';
import { inRuns } from './places';

test.each([
  [[], ''],
  [[4], '4'],
  [[10, 2, 1, 3, 9, 7], '1–3, 7, 9–10'],
])('the places %j read as "%s"', (places, words) => {
  expect(inRuns(places)).toBe(words);
});
