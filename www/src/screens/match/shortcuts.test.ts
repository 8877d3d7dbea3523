import { expect, test } from 'vitest';
import { commandFor } from './shortcuts';

const press = (key: string, held = {}) =>
  commandFor({ key, shiftKey: false, ctrlKey: false, metaKey: false, altKey: false, ...held });

test('Shift turns an arrow into a step between key events, and changes no character', () => {
  expect(press('ArrowRight')).toBe('nextDecision');
  expect(press('ArrowRight', { shiftKey: true })).toBe('nextKeyEvent');
  expect(press('+', { shiftKey: true })).toBe('faster');
  expect([press('K'), press(' ')]).toEqual(['toggle', 'toggle']);
});

test("the browser's own shortcuts are left to it", () => {
  expect(press('ArrowLeft', { altKey: true })).toBeUndefined();
  expect(press('+', { ctrlKey: true })).toBeUndefined();
  expect(press('l', { metaKey: true })).toBeUndefined();
});
