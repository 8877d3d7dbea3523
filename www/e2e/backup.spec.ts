import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';
import { Backups, button, expectInventoried, field, pickGame, sample, type, upload } from './storage';

const FROZEN = sample('backup-1.sakusen');

const visit = (page: Page, address: string) =>
  page.evaluate((hash) => {
    location.hash = hash;
  }, address);

test('a backup moves everything to another browser, whose open screens show it at once', async ({
  page,
  browser,
}) => {
  const school = await browser.newPage();
  await school.goto('./');
  await type(school, '作戦の名前', '学校で作った');
  const there = await new Backups(school).open();
  await there.restore(FROZEN);
  await expect(there.dialog).toContainText('復元しました');
  const { name, bytes } = await there.save();
  expect(name).toMatch(/^sakusen-backup-\d{4}-\d\d-\d\d\.sakusen$/);
  await expect(there.dialog.getByRole('row', { name: '作戦 5' })).toBeVisible();
  await school.context().close();

  // Each of these screens reads its storage once, and finds it empty.
  await page.goto('./#/learn');
  await button(page, '四目並べで学習する').click();
  await page.locator('.learn-learner', { hasText: 'ライン評価' }).click();
  await visit(page, '#/trees/search');
  await pickGame(page, 'janken');
  await expect(button(page, '探す')).toBeVisible();
  await visit(page, '#/tournament');
  await expect(button(page, '大会を始める')).toBeVisible();

  const here = await new Backups(page).open();
  await here.restore(upload(name, bytes));
  await expect(here.dialog.locator('tbody td:nth-child(2)')).toHaveText('5 1 1 2 1 1 1 1 1 2'.split(' '));
  await expectAccessible(page);
  await here.restore(upload(name, bytes));
  await expect(here.dialog).toContainText('新しく加わるものはありませんでした');
  await page.keyboard.press('Escape');

  await button(page, '続ける').click();
  await expect(page.getByText('終了', { exact: true })).toBeVisible();
  await visit(page, '#/tournament/players');
  await expect(field(page, '桃, 二年 の名前')).toBeVisible();
  await visit(page, '#/tournament/log');
  await expect(field(page, 'または、入力するか表から貼り付ける')).toHaveValue(/桜,2016,梅/);
  await visit(page, '#/trees/search');
  await expect(page.getByText('探索が終わりました')).toBeVisible();
  await pickGame(page, 'connect-four');
  await visit(page, '#/learn');
  await button(page, '書き出す').click();
  const checkpoint = await downloaded(page, () => page.getByRole('menuitem', { name: '途中経過' }).click());
  expect(checkpoint.bytes).toHaveLength(359_069);
  await expectInventoried(page);

  await page.goto('./#/build');
  await page.reload();
  await expect(field(page, '作戦の名前')).toHaveValue('b と f');
  await expect(page.locator('.blocklyDraggable', { hasText: '二行' }).first()).toBeVisible();
  await pickGame(page, 'robocon');
  await expect(field(page, '作戦の名前')).toHaveValue('学校で作った');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a file that is no whole backup is refused, and a backup is not taken for a strategy', async ({
    page,
  }) => {
    const bytes = readFileSync(FROZEN);
    await page.goto('./#/help');
    for (const control of await page.locator('.shell-header > :is(button, select)').all())
      await expect(control).toBeInViewport({ ratio: 1 });
    const backups = await new Backups(page).open();
    const files = {
      バックアップではありません: readFileSync(sample('strategy-1.json')),
      途中で切れています: bytes.subarray(0, -1),
      壊れているか: Buffer.from(bytes.map((byte, at) => (at === 9000 ? ~byte : byte))),
      新しい版: Buffer.from(bytes.toString('latin1').replace('"version":1', '"version":2'), 'latin1'),
      '512 MB': '{"format":"sakusen-backup","version":1,"packed":9,"unpacked":9999999999}\n',
    };
    for (const [words, contents] of Object.entries(files)) {
      await backups.restore(upload('部室.sakusen', contents));
      await expect(backups.dialog.locator('.problems')).toContainText(words);
      await expect(page.getByRole('alert')).toContainText('何も変更していません');
    }
    await backups.save();
    await expect(backups.dialog).toContainText('バックアップは空です');

    await page.keyboard.press('Escape');
    await visit(page, '#/build');
    await button(page, 'そのほかの操作').tap();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('menuitem', { name: 'ファイルを開く' }).tap();
    await (await chooser).setFiles(FROZEN);
    await expect(page.getByRole('dialog')).toContainText('これはバックアップです');
  });
});
