import { readFile, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { sakusen, withoutConditions } from './cli';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const select = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const finished = (page: Page) =>
  expect(page.getByText('終了', { exact: true })).toBeVisible({ timeout: 60_000 });
const cli = (...args: string[]) => sakusen(...args, '--lang', 'ja');

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function exported(page: Page, item: string) {
  await button(page, '書き出す').click();
  return downloaded(page, () => page.getByRole('menuitem', { name: item }).click());
}

const summaryOf = async (page: Page) => withoutConditions((await exported(page, '成績のまとめ')).bytes);

async function open(page: Page, name: string, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(path);
}

test('a round robin has the CLI’s numbers, and any game shows its working and its replay', async ({
  page,
}) => {
  await page.goto('./#/tournament');
  await field(page, '周回数').fill('0');
  await button(page, '大会を始める').click();
  await expect(field(page, '周回数')).toBeFocused();
  await type(page, '周回数', '1');
  await button(page, '大会を始める').press('Enter');
  await finished(page);
  await button(page, '同じ強さの 6 人').click();
  await button(page, 'やめる').click();
  const { path } = await exported(page, '対戦記録');
  // A log is ranked by rating, and a round robin by points.
  const rowsOf = (csv: string) => csv.split('\n').sort();
  expect(rowsOf(await summaryOf(page))).toEqual(rowsOf(cli('rate', path, '--csv')));
  await expectAccessible(page);

  await panel(page, '対戦表').getByRole('button').first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('.tournament-games > li')).toHaveCount(2);
  await page.locator('.tournament-games summary').first().click();
  await expect(page.getByText('K ×（結果 − 期待勝率）').first()).toBeVisible();
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /試合を再生/ })
    .first()
    .click();
  await expect(page).toHaveURL(/#\/match/);
  await page.goBack();
  await expect(page.locator('.tournament-games > li')).toHaveCount(2);
});

test('the demonstration, and its log under every system, match the CLI', async ({ page }, info) => {
  await page.goto('./#/tournament');
  await button(page, '強さの違う 6 人').click();
  await finished(page);
  expect(await summaryOf(page)).toBe(cli('tournament', '--demo', 'unequal', '--csv'));
  // Without its Elo ratings, which the other systems would warn of.
  const [path, { bytes }] = [info.outputPath('log.csv'), await exported(page, '対戦記録')];
  await writeFile(path, bytes.toString().replace(/\w*rating\w*/g, 'unused'));
  await page.getByRole('link', { name: '対戦記録', exact: true }).click();
  await open(page, 'CSV ファイルを開く', path);
  for (const system of ['stepped', 'glicko2', 'fit']) {
    await select(page, 'レーティングの方式').selectOption(system);
    const expected = cli('rate', path, '--system', system, '--csv');
    await expect.poll(() => summaryOf(page)).toBe(expected);
  }
});

test('a long tournament is cancelled, and continued after a reload', async ({ page }) => {
  await page.goto('./#/tournament');
  await type(page, '周回数', '10000');
  await button(page, '大会を始める').click();
  await expect(page.getByText(/ [1-9][\d,]* 試合 · シード/)).toBeVisible();
  await button(page, '中止').click();
  await expect(page.getByText('途中までの結果')).toBeVisible();
  const summary = await summaryOf(page);
  await page.reload();
  expect(await summaryOf(page)).toBe(summary);
  await button(page, '続ける').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
});

test('a sequential test stops by itself', async ({ page }) => {
  await page.goto('./#/tournament');
  await select(page, '参加者（8）').selectOption('strengths');
  await select(page, '形式').selectOption('sprt');
  await button(page, '大会を始める').click();
  await expect(panel(page, '検定')).toContainText('H1 を採択');
  await expectAccessible(page);
});

test('a typed log names its bad line, and its ratings carry over through the players', async ({
  page,
}, info) => {
  await page.goto('./#/tournament/players');
  await type(page, 'レーティング', '24,00');
  await type(page, '加える人の名前', '梅');
  await expect(field(page, 'レーティング')).toBeFocused();
  await field(page, 'レーティング').fill('１，５００');
  await button(page, '加える').click();
  await expect(field(page, '梅 のレーティング')).toHaveValue('1500');
  await type(page, '梅 のレーティング', '2400');
  await type(page, '梅 の名前', '=桜');
  await expect(field(page, '=桜 の名前')).toBeVisible();
  await expectAccessible(page);

  await page.goto('./#/tournament/log');
  const log = field(page, 'または、入力するか表から貼り付ける');
  await log.fill('練習\nプレイヤー1;プレイヤー2;勝者\n=桜;桃;３');
  await button(page, '入力した記録で計算する').click();
  await expect(page.getByRole('alert')).toContainText('3 行目');
  await log.fill('練習\nプレイヤー1;プレイヤー2;勝者\n=桜;桃;１');
  await page.reload();
  await button(page, '入力した記録で計算する').click();
  await expect(panel(page, '順位表')).toBeVisible();
  await log.fill('練習\nプレイヤー1;プレイヤー2;勝者\n=桜;桃;２');
  await button(page, '名簿に記録する').click();
  await expect(page.getByText('名簿に記録しました')).toBeVisible();
  await expectAccessible(page);

  await page.goto('./#/tournament/players');
  await page.reload();
  const { path, bytes } = await downloaded(page, () => button(page, '書き出す').click());
  expect(bytes.toString()).toMatch(
    /^\ufeffid,display_name,rating,saved_results\r\n1,'=桜,2371,\S+\r\n2,桃,2029,\S+\r\n$/,
  );
  expect(JSON.parse(cli('players', '--players', path, '--json')).players[0].name).toBe('=桜');

  await writeFile(info.outputPath('players.csv'), 'name\trating\nAki\t1800\nBen\tn/a\n');
  await open(page, 'ファイルで置き換える', info.outputPath('players.csv'));
  await expect(field(page, 'Aki の名前')).toBeVisible();
  await expect(page.locator('.notice', { hasText: '「Ben」のレーティング' })).toContainText('3 行目');
  await button(page, '元に戻す').click();
  await button(page, '桃 を消す').click();
  await expect(page.getByRole('heading', { name: '名簿（1 人）' })).toBeVisible();
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('cups give title chances and a bracket whose ties open their games', async ({ page }) => {
    await page.goto('./#/tournament');
    await select(page, '形式').selectOption('cup');
    await type(page, '開く回数', '4');
    await button(page, '大会を始める').tap();
    await finished(page);
    const chances = await panel(page, '優勝する確率').locator('strong').allTextContents();
    expect(chances.reduce((sum, chance) => sum + Number.parseFloat(chance), 0)).toBe(100);
    expect(await page.locator('.tournament').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await expectAccessible(page);
    await page.locator('.tournament-tie').last().tap();
    await expect(page.getByRole('button', { name: /試合を再生/ }).first()).toBeVisible();
  });
});

test('Glicko-2 leaves the very same players’ file as the CLI', async ({ page }, info) => {
  await page.goto('./#/tournament');
  await button(page, '強さの違う 6 人').click();
  await page.getByText('レーティングとシード').click();
  await select(page, 'レーティングの方式').selectOption('glicko2');
  await type(page, '回戦数', '1000');
  await button(page, '大会を始める').click();
  await expect(page.getByText('3,000 試合 · シード')).toBeVisible();
  await button(page, '名簿に記録する').click();
  await expect(page.getByText('名簿に記録しました')).toBeVisible();
  const file = info.outputPath('players.csv');
  cli('tournament', '--demo', 'unequal', '--rounds', '1000', '--system', 'glicko2', '--players', file);

  // A reload brings back the results and the form, but no second chance to store them.
  const summary = await summaryOf(page);
  await page.reload();
  await finished(page);
  expect(await summaryOf(page)).toBe(summary);
  await expect(field(page, '回戦数')).toHaveValue('1000');
  await button(page, '名簿に記録する').click();
  await expect(page.getByText('すでに記録されています')).toBeVisible();

  await page.getByRole('link', { name: '名簿', exact: true }).click();
  const { bytes } = await downloaded(page, () => button(page, '書き出す').click());
  expect(bytes.toString()).toBe(await readFile(file, 'utf8'));
});
