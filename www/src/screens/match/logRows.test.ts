import { expect, test } from 'vitest';
import { rowsInView, topShowing } from './logRows';

const LONG = { count: 20_000, rowHeight: 30, top: 300_000, height: 300 };

test('of 20,000 rows only those in view and a few spare are drawn', () => {
  expect(rowsInView(LONG)).toEqual({ from: 9994, to: 10_016 });
  expect(rowsInView(LONG, 0)).toEqual({ from: 10_000, to: 10_010 });
  expect(rowsInView({ ...LONG, top: 0 })).toEqual({ from: 0, to: 16 });
  expect(rowsInView({ ...LONG, top: 599_700 })).toEqual({ from: 19_984, to: 20_000 });
});

test('a list that became shorter than its scroll position has no rows beyond its end', () => {
  expect(rowsInView({ ...LONG, count: 3 })).toEqual({ from: 3, to: 3 });
});

test('the log scrolls only as far as it takes to show a row and its neighbours', () => {
  expect(topShowing(10_004, LONG)).toBe(300_000);
  expect(topShowing(10_009, LONG)).toBe(300_030);
  expect(topShowing(100, LONG)).toBe(2970);
  expect(topShowing(0, LONG)).toBe(0);
});

test('a log that fits its box starts at its first row, wherever it was before', () => {
  expect(topShowing(4, { count: 5, rowHeight: 36, top: 108, height: 380 })).toBe(0);
});
