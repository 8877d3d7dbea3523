import { beforeEach, expect, test, vi } from 'vitest';
import { memoryStorage } from '../../testing/tabs';

/** The page as it loads at an address with this fragment. */
function load(hash: string) {
  vi.resetModules();
  vi.stubGlobal('location', { hash });
  return import('.');
}

beforeEach(async () => {
  for (const name of ['localStorage', 'sessionStorage']) vi.stubGlobal(name, memoryStorage());
  const page = await load('');
  page.gameChoice.value = 'janken';
  page.visitGame('connect-four');
});

test("a link's game lasts through a reload, and the app still opens in the user's own", async () => {
  expect((await load('#/build')).gameChoice.value).toBe('connect-four');
  expect((await load('')).gameChoice.value).toBe('janken');
});

test('going back, picking a game and adopting each end the visit', async () => {
  (await load('#/match')).returnToOwnGame();
  const page = await load('#/match');
  expect(page.gameChoice.value).toBe('janken');
  page.visitGame('tic-tac-toe');
  page.adoptGame();
  expect((await load('')).gameChoice.value).toBe('tic-tac-toe');
});
