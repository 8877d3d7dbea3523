import { readFileSync } from 'node:fs';

import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const ranking = () =>
  JSON.parse(readFileSync(new URL('../../strategies/designs/report/ranking.json', import.meta.url), 'utf8'))
    .ranking;

const percent = (rate: number) => `${(Math.round(rate * 1000) / 10).toFixed(1)}%`;

test('a shipped tree has a rate for each reading, and goes to Evaluate', async ({ page }) => {
  await page.goto('./#/trees/found/01');
  const row = page.getByRole('button', { expanded: true });
  await expect(row).toContainText(/捨てるルール[\d.]+%持ったままのルール[\d.]+%/);
  await expectAccessible(page);
  const name = await row.locator('.trees-name').innerText();
  await page.getByRole('button', { name: '評価する' }).click();
  await expect(page.getByRole('combobox', { name: '評価する作戦' }).locator(':checked')).toHaveText(name);
});

test('the designs are ranked', async ({ page }) => {
  await test.step('the ranking is fetched only for its page, again if that fails, and marks the places that tie', async () => {
    const fetched: string[] = [];
    page.on('request', (request) => /ranking.*\.json/.test(request.url()) && fetched.push(request.url()));
    await page.goto('./#/trees/search');
    await expect(page.getByRole('button', { name: '探す' })).toBeVisible();
    expect(fetched).toEqual([]);

    await page.route(/ranking.*\.json/, (route) => route.fulfill({ body: '<html>' }), { times: 1 });
    await page.getByRole('link', { name: '設計のカタログ' }).click();
    await page.getByRole('alert').getByRole('button', { name: 'もう一度読み込む' }).click();
    const rows = page.locator('button.trees-row');
    await expect(rows).toHaveCount(62);
    const { rank, readings, tied_with } = ranking().find(
      (place: { tied_with: number[] }) => place.tied_with.length > 0,
    );
    await rows.nth(rank - 1).click();
    await expect(rows.nth(rank - 1)).toContainText(percent(readings.held.rate));
    await expect(page.locator('[data-tied] .trees-place')).toHaveText(tied_with.map(String));
    await expectAccessible(page);
  });

  await test.step('a reading that is set orders it, and other rules mark it', async () => {
    await page.goto('./#/team/rules');
    await page.getByRole('radio', { name: 'リトライまで持ち続ける' }).check();
    await page.getByRole('combobox', { name: '試合の形式' }).selectOption('league');
    await page.goto('./#/robots/designs');
    const best = Math.max(
      ...ranking().map((it: { readings: { held: { rate: number } } }) => it.readings.held.rate),
    );
    await expect(page.locator('button .trees-means').first()).toHaveText(
      `持ったままのルール${percent(best)}`,
    );
    await expect(page.getByText('いまとは違う条件で測った結果です（ルール）')).toBeVisible();
  });

  await test.step('a design’s tree takes its robot to Build', async () => {
    await page.goto('./#/trees/designs/2');
    await page.getByRole('button', { name: 'ブロックで開く' }).click();
    await expect(page.getByRole('textbox', { name: '作戦の名前' })).toBeVisible();
    const { bytes } = await downloaded(page, () => page.getByRole('button', { name: '書き出す' }).click());
    expect(JSON.parse(bytes.toString()).robot).toBe('-die +herbicide');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an open design fits the width', async ({ page }) => {
    await page.goto('./#/trees/designs/2');
    await expect(page.locator('.tree').first()).toBeVisible();
    expect(await page.locator('.trees').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});
