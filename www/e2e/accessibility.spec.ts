import type { Page } from '@playwright/test';
import { Editor } from './editor';
import { expect, expectAccessible, test } from './fixtures';

// Each screen's own spec runs axe-core in Japanese and the light theme. This is the other half.
test.use({ locale: 'en-GB', colorScheme: 'dark' });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const SLOW = { timeout: 60_000 };

async function type(page: Page, name: string, text: string) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** Runs axe-core once `result` is on the screen. */
async function check(page: Page, result: string) {
  await expect(page.locator(result).filter({ visible: true }).first()).toBeVisible(SLOW);
  await expectAccessible(page);
}

/** The same for the topmost dialog, which it then closes. */
async function checkDialog(page: Page, result = 'h2') {
  const open = page.locator('dialog[open]');
  await expect(open.last().locator(result).first()).toBeVisible(SLOW);
  const count = await open.count();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(open).toHaveCount(count - 1);
}

test('Build, its dialogs and the library', async ({ page }) => {
  const editor = await new Editor(page).start();
  await expect(page.locator('.live-rate').first()).toContainText('%');
  await editor.refillsUpTo(6).first().click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  await page.getByRole('treeitem', { name: 'Combos' }).click();
  await check(page, '.live .change');
  await button(page, 'Presets').click();
  await checkDialog(page, '.build-presets li');
  await button(page, 'Link').click();
  await checkDialog(page, 'input, textarea');
  await button(page, 'Card and tree').click();
  await check(page, '.driver-card li');
  await button(page, 'Decision tree').click();
  await checkDialog(page, '.tree-question');

  await button(page, 'My strategies').click();
  await button(page, /^Actions for/).click();
  await check(page, '[role="menuitem"]');
  await page.getByRole('menuitem', { name: 'Earlier versions' }).click();
  await checkDialog(page, '.library-added');
  await button(page, /^Actions for/).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page, 'Trash (1)').click();
  await checkDialog(page, 'li');
  await page.getByRole('dialog').getByRole('button', { name: 'Backup' }).click();
  await check(page, 'button:has-text("Save a backup")');
});

test('Match and Evaluate', async ({ page }) => {
  await page.goto('./#/match');
  await page.getByRole('slider').fill('60000');
  for (const name of ['Review', 'Score', 'Timeline', 'Legend']) {
    await page.getByRole('tab', { name }).click();
    await check(page, '[data-state="chosen"]');
  }
  await button(page, 'Keyboard shortcuts').click();
  await checkDialog(page);
  await button(page, 'Export GIF').click();
  await checkDialog(page, 'canvas, img');

  await page.goto('./#/evaluate');
  await check(page, '.evaluate-summary[aria-busy="false"]');
  await page.locator('.evaluate-rates button').first().click();
  await checkDialog(page, '[aria-label^="Seed 7"]');
});

test('Our team and Trees', async ({ page }) => {
  for (const [name, part] of Object.entries({ types: 'sheet', robot: 'answers', rules: 'narrow' })) {
    await page.goto(`./#/team/${name}`);
    await check(page, `.team-${part}`);
  }
  await page.goto('./#/trees/designs');
  await page.locator('button.trees-row').first().click();
  await check(page, '.tree-action');

  await page.goto('./#/trees/search');
  await page.getByRole('combobox', { name: 'Opponents' }).selectOption('picked');
  await checkDialog(page, 'input[type="checkbox"]');
  await page.goto('./#/trees/beat');
  await page.getByText('More settings').click();
  await type(page, 'Matches', '10000');
  await page.locator('.shell-screen:visible .button-primary').click();
  await check(page, 'text=The search has ended');
});

test('Tournament', async ({ page }) => {
  await page.goto('./#/tournament');
  await type(page, 'Rounds', '1');
  await button(page, 'Start the tournament').click();
  await check(page, 'text="Finished"');
  await page.getByRole('region', { name: 'Cross-table' }).getByRole('button').first().click();
  await checkDialog(page, '.tournament-games > li');
});

test('Learn', async ({ page }) => {
  await page.goto('./#/learn');
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('connect-four');
  await page.locator('.learn-learner').first().click();
  await type(page, 'Games of self-play', '100');
  await button(page, 'Train').click();
  await check(page, '.learn-status >> text=Finished');
  await button(page, 'Start over').click();
  await checkDialog(page);
  await button(page, 'Look inside').click();
  await check(page, '.learn-cell');
  await page.goto('./#/learn/models');
  await check(page, 'button:has-text("Look inside")');
});

test('Help', async ({ page }) => {
  await page.goto('./#/help/priority');
  await check(page, '[data-state="chosen"]');
  await page.getByRole('searchbox').fill('win');
  await check(page, '.help-result');
});
