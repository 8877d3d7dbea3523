import type { Page } from '@playwright/test';
import { sakusen } from './cli';
import { expect, expectAccessible, test } from './fixtures';
import { Viewer } from './viewer';

const nameOf = (id: string) => JSON.parse(sakusen('show', id, '--json')).name.ja;

/** The Match screen of `game`, with these built-in strategies. */
async function lineUp(page: Page, game: string, red: string, blue: string) {
  const viewer = await new Viewer(page).start();
  await viewer.select('ゲーム').selectOption(game);
  await viewer.select('赤の作戦').selectOption({ label: nameOf(`${game}/${red}`) });
  await viewer.select('青の作戦').selectOption({ label: nameOf(`${game}/${blue}`) });
  await viewer.ready();
  return viewer;
}

async function takeOver(page: Page, choice: string) {
  await page.getByRole('button', { name: '自分で操作する' }).click();
  await page.getByRole('menuitem', { name: choice }).click();
  await expect(page.getByRole('heading', { name: 'あなたの番です' })).toBeVisible();
}

/** Presses the first place on offer until the match is over. */
async function playOut(page: Page, viewer: Viewer) {
  while (await page.getByRole('heading', { name: 'あなたの番です' }).isVisible()) {
    const length = (await viewer.scrubber.getAttribute('max')) ?? '';
    // Real presses this quick would be double taps.
    await page.locator('.match-spots button').first().dispatchEvent('click');
    await expect(viewer.scrubber).not.toHaveAttribute('max', length);
  }
}

/** Match has the command line's hash for these two, and Build draws the game's blocks. */
async function expectPlayed(page: Page, game: string, red: string, blue: string) {
  const { hash } = JSON.parse(sakusen('duel-json', `${game}/${red}`, `${game}/${blue}`, '--json'));
  const viewer = await lineUp(page, game, red, blue);
  await expect(viewer.hash).toHaveText(hash);
  await expectAccessible(page);
  await page.getByRole('link', { name: '作戦を作る' }).click();
  await expect(page.locator('.blocklyDraggable').first()).toBeVisible();
  await expectAccessible(page);
}

for (const [game, red, blue] of [
  ['connect-four', 'alpha-beta', 'mcts'],
  ['tic-tac-toe', 'mcts', 'random'],
] as const) {
  test(`${game} plays as the CLI does, and whoever takes the first free place loses to perfect play`, async ({
    page,
  }) => {
    await expectPlayed(page, game, red, blue);
    const viewer = await lineUp(page, game, 'perfect', 'random');
    await takeOver(page, '青を最初から');
    await playOut(page, viewer);
    await expect(page.locator('.match-result')).toContainText('赤の勝ち');
  });
}

test('janken plays as the CLI does, and a throw is answered only once it is made', async ({ page }) => {
  await expectPlayed(page, 'janken', 'champion', '03');
  const viewer = await lineUp(page, 'janken', 'champion', 'random');
  await takeOver(page, '青を最初から');
  await expect(viewer.logRows).toHaveCount(0);
  await page.locator('.match-orders').getByRole('button', { name: 'パー' }).click();
  await expect(viewer.logRows.filter({ hasText: 'パー' }).first()).toBeVisible();
  await expect(page.getByRole('heading', { name: 'あなたの番です' })).toBeVisible();
});
