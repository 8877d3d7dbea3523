import type { Page } from '@playwright/test';
import { sakusen } from './cli';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';
import { Viewer } from './viewer';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const select = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const choose = (page: Page, name: string) => page.getByRole('menuitem', { name }).click();
const hashOf = (...options: string[]) =>
  JSON.parse(sakusen('duel-json', 'presets/01', 'presets/02', '--json', ...options)).hash;

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

test('a design is found by its functions, and handed to Match and to Build', async ({ page }) => {
  await page.goto('./#/robots/designs');
  await expect(page.getByText('62 件中 62 件')).toBeVisible();
  await select(page, '除草剤').selectOption('dropped');
  await select(page, '移動').selectOption('boosted');
  // With 1, 2, 3 and 4 functions dropped: 1 + 3·3 + 3 + 1.
  await expect(page.locator('.robots-designs > li')).toHaveCount(14);
  await expectAccessible(page);
  await button(page, '「−除草剤 +移動」を使う').click();
  await choose(page, '青の機体にして試合する');
  await expect(new Viewer(page).hash).toHaveText(hashOf('--blue-robot=-herbicide +drive'));

  await page.goBack();
  await button(page, '「−除草剤 +移動」を使う').click();
  await choose(page, 'この機体の作戦を作る');
  await expect(select(page, 'この作戦の機体')).toHaveValue('-herbicide +drive');
});

test('a copy of a type is edited, kept, offered everywhere, and played as its file is', async ({ page }) => {
  await page.goto('./#/robots');
  await expect(page.getByRole('row', { name: /^最高速度/ })).toContainText('1.8');
  await expectAccessible(page);
  await page.getByRole('listitem').filter({ hasText: '小型高速機' }).getByRole('button').click();
  await choose(page, 'コピーして編集する');
  await field(page, '機体の名前').fill('<b>一号機</b>');
  await expect(page.locator('.robots-status')).toHaveText('保存済み');
  await button(page, 'この機体を使う').click();
  await choose(page, '赤の機体にして試合する');
  const viewer = new Viewer(page);
  await expect(viewer.hash).toHaveText(hashOf('--red-robot', 'robots/sprinter'));

  await page.goBack();
  await type(page, '最高速度', '99');
  await expect(page.getByRole('alert')).toContainText('0.05〜10');
  await type(page, '最高速度', '０．７');
  await page.reload();
  await expect(field(page, '最高速度')).toHaveValue('0.7');
  await expectAccessible(page);
  const file = await downloaded(page, () => button(page, '書き出す').click());

  await viewer.start();
  await expect(viewer.hash).toHaveText(hashOf('--red-robot', file.path));
  await button(page, '機体とルール').click();
  await expect(select(page, '赤の機体').locator('option:checked')).toHaveText('<b>一号機</b>');
  await page.goto('./#/build');
  await select(page, 'この作戦の機体').selectOption({ label: '<b>一号機</b>' });
  await expect(select(page, 'この作戦の機体')).toHaveValue(/^own:/);
});

test('a link opens a robot beside the receiver’s own, whose earlier versions stay', async ({ page }) => {
  await page.goto('./#/robots/mine');
  await type(page, '置く時間', '1.5');
  await button(page, 'リンク').click();
  await expect(field(page, 'リンク')).toHaveValue(/link=/);
  const link = await field(page, 'リンク').inputValue();
  await page.keyboard.press('Escape');
  await type(page, '置く時間', '4');

  await page.goto(link.slice(0, -12));
  await expect(page.getByRole('dialog')).toContainText('途中で切れています');
  await page.goto(link);
  await expect(field(page, '置く時間')).toHaveValue('1.5');
  await button(page, '自分の機体に保存').click();
  await button(page, '保存した機体').click();
  await expect(page.locator('.library-row')).toHaveCount(2);
  await page
    .getByRole('button', { name: /の操作$/ })
    .last()
    .click();
  await choose(page, '以前の版');
  await expect(page.locator('.library-removed')).toContainText('置く時間: 4 秒');
  await expect(page.locator('.library-added')).toContainText('置く時間: 2 秒');
});

test('what to improve first, and a curve, have the numbers of the CLI', async ({ page }) => {
  await page.goto('./#/robots/rules');
  await select(page, '除去した桜').selectOption('held');
  const rules = await downloaded(page, () => button(page, 'ルールを書き出す').click());
  await page.getByRole('link', { name: '改良点' }).click();
  await select(page, 'シードの数').selectOption('100');
  await select(page, '自分の機体').selectOption('robots/sweeper');
  const cli = (...options: string[]) =>
    sakusen(
      'sensitivity',
      'presets/01',
      'top8',
      '--red-robot',
      'robots/sweeper',
      '--rules',
      rules.path,
      '--lang',
      'ja',
      ...options,
    );

  const { numbers, conclusions } = JSON.parse(cli('--json'));
  await expect(page.getByText(conclusions[0])).toBeVisible({ timeout: 30_000 });
  const first = page.locator('.robots-gains li').first();
  await expect(first).toContainText(numbers[0].label);
  const shown = await first.locator('.robots-figure').first().innerText();
  expect(Number.parseFloat(shown)).toBeCloseTo(100 * numbers[0].better.gain.change, 0.9);
  const csv = await downloaded(page, () => button(page, 'CSV に書き出す').click());
  expect(csv.bytes.toString()).toBe(cli('--csv'));
  await expectAccessible(page);

  await button(page, '最高速度').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.robots-curve circle')).toHaveCount(21, { timeout: 30_000 });
  const curve = await downloaded(page, () => dialog.getByRole('button', { name: 'CSV に書き出す' }).click());
  expect(curve.bytes.toString()).toBe(cli('--csv', '--curve', 'speed'));
  await expectAccessible(page);
});

test('two robots are compared, each on its own strategy, with the figures of the CLI', async ({ page }) => {
  await page.goto('./#/robots/mine');
  await type(page, '機体の名前', '<b>速い');
  await type(page, '最高速度', '1.5');
  await page.getByRole('group', { name: 'ない機能' }).getByLabel('除去').check();
  await button(page, 'もう 1 台').click();
  await type(page, '機体の名前', '遅い');
  await type(page, '最高速度', '0.9');
  await page.getByRole('link', { name: '比べる' }).click();
  await select(page, '相手').selectOption('top8');
  await select(page, 'それぞれの作戦').selectOption('none');
  await button(page, '比べる').click();
  await expect(page.locator('.compare-verdict')).toContainText('「遅い」', { timeout: 60_000 });
  await expect(page.getByRole('region', { name: '<b>速い' })).toBeVisible();
  await expectAccessible(page);

  const slow = page.getByRole('region', { name: '遅い' });
  const shown = Number.parseFloat(await slow.locator('strong').innerText());
  await slow.getByRole('button', { name: 'ブロックで開く' }).click();
  await expect(select(page, 'この作戦の機体').locator('option:checked')).toHaveText('遅い');
  const { path } = await downloaded(page, () => button(page, '書き出す').click());
  const native = JSON.parse(sakusen('explore', path, 'top8', '--seeds', '200', '--json'));
  expect(shown).toBeCloseTo(100 * native.mean, 0.9);

  await page.goBack();
  await select(page, '機体 A').selectOption('robots/rookie');
  await expect(page.getByText('下は変える前の結果です')).toBeVisible();
});

test('long work can be cancelled, and a game without robots has no such tab', async ({ page }) => {
  await page.goto('./#/robots/improve');
  await select(page, 'シードの数').selectOption('10000');
  await button(page, '中止').click();
  await expect(button(page, 'もう一度調べる')).toBeVisible();
  await select(page, 'ゲーム').selectOption('janken');
  await expect(page.getByText('このゲームに機体はありません。')).toBeVisible();
  await page.getByRole('link', { name: '使い方' }).click();
  await expect(page.getByRole('navigation', { name: '画面' })).not.toContainText('機体');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, locale: 'en-GB', colorScheme: 'dark' });

  test('no page is wider than the screen', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('sakusen.improve.seeds', '100'));
    for (const [name, part] of Object.entries({
      types: 'sheet',
      designs: 'designs',
      mine: 'form',
      compare: 'question',
      improve: 'gains',
      rules: 'narrow',
    })) {
      await page.goto(`./#/robots/${name}`);
      await expect(page.locator(`.robots-${part}`).first()).toBeVisible({ timeout: 30_000 });
      const spare = await page.locator('.robots').evaluate((it) => it.scrollWidth - it.clientWidth);
      expect(spare, name).toBe(0);
    }
  });
});
