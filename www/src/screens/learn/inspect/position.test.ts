import '../../../testing/core';
import { expect, test } from 'vitest';
import { Position } from './position';

test('pasted moves are undone one by one, and then the position that they replaced returns', () => {
  const position = new Position('connect-four');
  position.play('a1');
  position.replace('44');
  const seen = [position.text];
  while (position.canUndo) {
    position.undo();
    seen.push(position.text);
  }
  expect(seen).toEqual(['d1 d2', 'd1', '', 'a1', '']);
});

test('a text that is no position leaves the board alone, and stays to be mended', () => {
  const position = new Position('tic-tac-toe');
  position.replace('3/1X1/3 O a1');
  position.replace('b2 b2');
  expect(position.text).toBe('3/1X1/3 O a1');
  expect(position.refused.value).toMatchObject({
    typed: 'b2 b2',
    problems: [{ message: { en: 'move 2: b2 is taken' } }],
  });
});
