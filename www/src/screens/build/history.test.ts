import { expect, test } from 'vitest';
import { History } from './history';

function historyOf(...steps: [number, string?][]) {
  const history = new History<number>();
  for (const [step, gesture] of steps) history.record(step, gesture);
  return history;
}

test('undo stops at the first step and redo at the last', () => {
  const history = historyOf([1], [2]);
  expect([history.canUndo.value, history.canRedo.value]).toEqual([true, false]);
  expect([history.move(1), history.move(-1), history.move(-1)]).toEqual([undefined, 1, undefined]);
  expect([history.canUndo.value, history.canRedo.value]).toEqual([false, true]);
});

test('a new step forgets what was undone', () => {
  const history = historyOf([1], [2], [3]);
  history.move(-1);
  history.record(4);
  expect([history.move(1), history.move(-1)]).toEqual([undefined, 2]);
});

test('one gesture is one step, unless an undo came in between', () => {
  const history = historyOf([1], [2, 'typing'], [3, 'typing']);
  expect([history.move(-1), history.move(1)]).toEqual([1, 3]);
  history.record(4, 'typing');
  expect(history.move(-1)).toBe(3);
});

test('only the latest 200 steps are kept', () => {
  const history = historyOf(...Array.from({ length: 300 }, (_, step): [number] => [step]));
  const undone = Array.from({ length: 300 }, () => history.move(-1)).filter((step) => step !== undefined);
  expect(undone.at(-1)).toBe(100);
});
