import { expect, test } from 'vitest';
import { ticks, ticksAround } from './scales';

test('ticks are round numbers inside the range', () => {
  expect(ticks(0.328, 3.052, 6)).toEqual([0.5, 1, 1.5, 2, 2.5, 3]);
  expect(ticks(-0.13, 0.21, 4)).toEqual([-0.1, 0, 0.1, 0.2]);
  expect(ticks(1, 3, 6, true)).toEqual([1, 2, 3]);
});

test('ticks that give an axis its ends are whole, and reach past the range', () => {
  expect(ticksAround(0, 180, 5)).toEqual([0, 50, 100, 150, 200]);
  expect(ticksAround(0, 1, 5)).toEqual([0, 1]);
  expect(ticksAround(2000, 2000, 5)).toEqual([2000, 2001]);
});
