import { expect, test } from 'vitest';
import type { TreeNode } from '../../base/core';
import { bestFit, breadth, type Fit } from './fit';

const words = { ja: '', en: '' };
const leaf: TreeNode = { kind: 'action', words, shelf: '' };
const ask = (yes: TreeNode[], no: TreeNode[]): TreeNode => ({ kind: 'question', words, yes, no });

test('only a question with two answers widens a tree', () => {
  expect(breadth([leaf, ask([leaf, leaf], [])])).toBe(1);
  expect(breadth([ask([leaf], [ask([leaf], [leaf])]), leaf])).toBe(3);
});

/** A list that is `pages` long at its natural size. */
const list =
  (pages: number) =>
  ({ columns, scale }: Fit) =>
    (pages * scale) / columns <= 1;

test('a short card is enlarged, and one a little too long shrinks in one column', () => {
  expect(bestFit(list(0.3))).toEqual({ columns: 1, scale: 1.4 });
  const { columns, scale } = bestFit(list(1.2));
  expect(columns).toBe(1);
  expect(scale).toBeGreaterThan(0.94 / 1.2);
  expect(scale).toBeLessThanOrEqual(1 / 1.2);
});

test('a long card goes into columns, and always fits', () => {
  for (const pages of [3, 8, 60]) {
    const fit = bestFit(list(pages));
    expect(fit.columns).toBeGreaterThan(1);
    expect(list(pages)(fit)).toBe(true);
  }
});
