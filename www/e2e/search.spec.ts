import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { sakusen } from './cli';
import { downloaded, expect, expectAccessible, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function fill(page: Page, numbers: Record<string, number>) {
  for (const [label, value] of Object.entries(numbers)) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press('Enter');
  }
}

async function search(page: Page, numbers: Record<string, number>) {
  await page.getByText('くわしい設定').click();
  await fill(page, numbers);
  await button(page, '探す').click();
}

const ended = (page: Page) => expect(page.getByText('探索が終わりました')).toBeVisible({ timeout: 80_000 });

async function exported(page: Page) {
  return JSON.parse((await downloaded(page, () => button(page, '書き出す').click())).bytes.toString());
}

test('a search that is paused and reloaded finds the tree of the CLI', async ({ page }, info) => {
  test.slow();
  // On many cores it would end before it could be paused.
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  await page.goto('./#/trees/search');
  await page.getByRole('combobox', { name: '相手' }).selectOption('top8');
  await page.getByRole('combobox', { name: '探し方' }).selectOption('fresh');
  await search(page, { 試合の数: 50_000, シード: 7, ブロック数の上限: 12 });
  await button(page, '一時停止').evaluate(async (pause: HTMLElement) => {
    while (!document.querySelector('.tree')) await new Promise(requestAnimationFrame);
    pause.click();
  });
  await expect(page.getByRole('heading', { name: 'ここまでの最良' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('heading', { name: '一時停止中' })).toBeVisible();
  await expect(page.locator('.tree-action').first()).toHaveText('満開なら宣言する');
  await button(page, '続ける').click();
  await expect(page.getByRole('heading', { name: '探しています…' })).toBeVisible();
  await page.reload();
  await ended(page);

  const file = info.outputPath('tree.json');
  const limits = ['--matches', '50000', '--seed', '7', '--max-blocks', '12'];
  const { mean } = JSON.parse(sakusen('tree-search', 'top8', '-o', file, ...limits, '--json'));
  expect((await exported(page)).blocks).toEqual(JSON.parse(readFileSync(file, 'utf8')).blocks);
  await expect(page.locator('.trees-figures dd').first()).toContainText(
    `${(Math.round(mean * 1000) / 10).toFixed(1)}%`,
  );
});

test('one press finds a plan for our robot, which then follows that robot’s edits', async ({ page }) => {
  await page.goto('./#/trees');
  await page.getByText('くわしい設定').click();
  await fill(page, { 試合の数: 20_000 });
  await page.getByRole('link', { name: 'うちのチーム', exact: true }).click();
  await page.getByRole('radio', { name: 'ゆっくり' }).check();
  await button(page, 'この機体の作戦を探す').click();
  await ended(page);
  const [, promised] = /→ ([\d.]+%)/.exec(await page.locator('.trees-gain').first().innerText()) ?? [];
  await expectAccessible(page);
  await button(page, 'ブロックで開く').first().click();
  const rate = page.locator('.live-rate').first();
  await expect(rate).toHaveText(promised ?? '');

  await page.getByRole('link', { name: 'うちのチーム', exact: true }).click();
  await page.getByRole('radio', { name: 'とても速い' }).check();
  await page.getByRole('link', { name: '作戦を作る' }).click();
  await expect
    .poll(async () => Number.parseFloat(await rate.innerText()))
    .toBeGreaterThan(Number.parseFloat(promised ?? ''));
  expect((await exported(page)).robot.speed).toBe(1.3);
});

test('what beats a strategy can be stopped early, and then meets it in a match', async ({ page }) => {
  await page.goto('./#/trees/beat');
  await search(page, { 試合の数: 600_000 });
  await button(page, 'ここで終えて測る').click();
  await ended(page);
  await button(page, '試合する').click();
  await expect(page).toHaveURL(/#\/match/);
  await expect(page.locator('option:checked')).toContainText(['探索した決定木', '飛び最速']);
});

test('tuning changes the open strategy only when asked, and that can be undone', async ({ page }) => {
  await page.goto('./');
  const before = await exported(page);
  await button(page, 'もっと良い作戦を探す').click();
  await page.getByRole('combobox', { name: '探し方' }).selectOption('tune');
  await page.getByRole('combobox', { name: '相手' }).selectOption('top8');
  await search(page, { 試合の数: 10_000 });
  await ended(page);
  await expect(page.locator('.trees-changes ins').first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '作戦を作る' }).click();
  expect(await exported(page)).toEqual(before);

  await page.goBack();
  await button(page, '編集中の作戦に取り入れる').click();
  expect((await exported(page)).blocks).not.toEqual(before.blocks);
  await button(page, '元に戻す').click();
  expect((await exported(page)).blocks).toEqual(before.blocks);
});

test('a coevolution, here of another game, shows its cross-table and a mix that adds up', async ({
  page,
}) => {
  await page.goto('./#/trees/coevolve');
  await page.getByRole('combobox', { name: 'ゲーム' }).selectOption('tic-tac-toe');
  await search(page, { 試合の数: 3000, '世代の数（0 は自動）': 3 });
  await ended(page);
  const shares = (await page.locator('.trees-share').allTextContents()).map(Number.parseFloat);
  await expect(page.getByRole('cell')).toHaveCount(shares.length * (shares.length + 1));
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(100, 0);
  await button(page, 'その作戦を見る').click();
  await expect(page.getByRole('heading', { name: '挑戦者' })).toBeVisible();
  await expectAccessible(page);
});

test('a search uses the numbers on screen or does not start, and is replaced only when asked', async ({
  page,
}) => {
  await page.goto('./#/trees/beat');
  await page.getByText('くわしい設定').click();
  const matches = page.getByLabel('試合の数', { exact: true });
  await matches.fill('3,00');
  await matches.blur();
  await button(page, '探す').click();
  await expect(matches).toBeFocused();
  await expect(page.locator('.trees-status')).toHaveCount(0);

  // As in Safari, where a tapped button does not take the focus from the field.
  await matches.fill('3,000');
  await button(page, '探す').dispatchEvent('click');
  await ended(page);
  await expect(page.locator('.trees-status')).toContainText('3,000 試合');

  await matches.fill('2,000');
  await button(page, '探し直す').click();
  await button(page, 'やめる').click();
  await expect(page.locator('.trees-status')).toContainText('3,000 試合');
  await button(page, '探し直す').click();
  await button(page, '置き換える').click();
  await expect(page.locator('.trees-status')).toContainText('2,000 試合');
});
