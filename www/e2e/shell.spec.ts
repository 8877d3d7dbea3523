import type { Page } from '@playwright/test';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const tab = (page: Page, name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });
const currentTab = (page: Page) => page.getByRole('banner').locator('[aria-current="page"]');

test('each screen has its own address and title, and Back works', async ({ page }) => {
  await page.goto('./');
  await expect(page).toHaveTitle('作戦を作る · Sakusen');
  await tab(page, '試合する').click();
  await tab(page, '使い方').click();
  await expect(page).toHaveURL(/#\/help$/);
  await page.goBack();
  await expect(page).toHaveTitle('試合する · Sakusen');
  await page.reload();
  await expect(currentTab(page)).toHaveAccessibleName('試合する');
  await page.goBack();
  await expect(currentTab(page)).toHaveAccessibleName('作戦を作る');
});

test.describe('in an English browser set to dark', () => {
  test.use({ locale: 'en-GB', colorScheme: 'dark' });

  test('language and theme follow the browser until they are switched, and are then remembered', async ({
    page,
  }) => {
    const html = page.locator('html');
    await page.goto('./#/help');
    await expect(html).toHaveAttribute('lang', 'en');
    await expect(html).toHaveAttribute('data-theme', 'dark');
    await page.getByRole('button', { name: '日本語' }).click();
    await page.getByRole('button', { name: 'テーマ' }).press('Enter');
    await expect(page.getByRole('menuitemradio', { checked: true })).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'テーマ' })).toBeFocused();
    await page.reload();
    await expect(currentTab(page)).toHaveAccessibleName('使い方');
    await expect(html).toHaveAttribute('data-theme', 'light');
  });
});

test('a core that cannot be fetched is reported, and a reload mends it', async ({ page, faults }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto('./#/help');
  await expect(page.getByRole('alert')).toContainText('画面を表示できませんでした');
  expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
  await page.getByRole('button', { name: '読み込み直す' }).click();
  await expect(page.getByRole('heading', { name: 'はじめの 5 分' })).toBeVisible();
});

test('a worker that dies in a job is reported, and the next job gets a new one', async ({ page }) => {
  const started = page.waitForEvent('worker');
  await page.goto('./#/help/priority');
  const step = page.getByRole('button', { name: '先へ進める' });
  await expect(step).toBeEnabled();
  // It ends without an error event, as when the browser ends it.
  await (await started).evaluate(() => {
    self.postMessage = () => self.close();
  });
  const again = async () => {
    await page.getByRole('link', { name: 'はじめの 5 分' }).click();
    await expect(page.getByRole('heading', { name: 'はじめの 5 分' })).toBeVisible();
    await page.goBack();
  };
  await again();
  await expect(page.getByText('計算が途中で止まりました')).toBeVisible();
  await again();
  await expect(step).toBeEnabled();
});

test('a browser below the floor is told so in both languages, and may go on for a backup', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'CompressionStream'));
  await page.goto('./');
  await expect(page.getByRole('heading')).toHaveText([/使えません/, /cannot run/]);
  await expect(page.getByRole('main')).toContainText('Safari 16.4');
  await page.getByRole('link').click();
  await expect(page.getByRole('button', { name: 'バックアップ' })).toBeVisible();
});

test.describe('in Safari', () => {
  test.use({ ...PHONE, userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/16.4 Safari/604.1' });

  test('whoever has work is told that it may be deleted, until they have saved a backup', async ({
    page,
  }) => {
    const notice = page.getByText('7 日間開かないと');
    await Promise.all([page.waitForResponse(/LastingNotice/), page.goto('./')]);
    const name = page.locator('.build-name');
    await expect(name).toBeVisible();
    await expect(notice).toHaveCount(0);
    await name.fill('わたしの作戦');
    await name.press('Enter');
    await page.getByRole('button', { name: '作戦を守る' }).tap();
    await expectAccessible(page);
    await downloaded(page, () => page.getByRole('button', { name: 'バックアップを保存' }).tap());
    await page.getByRole('button', { name: '閉じる', exact: true }).tap();
    await expect(notice).toHaveCount(0);
  });
});
