import { readFileSync } from 'node:fs';
import { sakusen } from './cli';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const ranking = () =>
  JSON.parse(readFileSync(new URL('../../strategies/designs/report/ranking.json', import.meta.url), 'utf8'))
    .ranking;

const percent = (rate: number) => `${(Math.round(rate * 1000) / 10).toFixed(1)}%`;

test('a shipped tree shows the results that the CLI measures, and goes to Evaluate', async ({ page }) => {
  await page.goto('./#/trees/found/01');
  const { mean } = JSON.parse(
    sakusen('explore', 'strategies/trees/01.json', 'presets', '--seeds', '10000..10400', '--json'),
  );
  await expect(page.getByText('個の見本と戦わせた結果です')).toBeVisible({ timeout: 60_000 });
  const row = page.getByRole('button', { expanded: true });
  await expect(row).toContainText(percent(mean));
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
    await page.getByRole('link', { name: '設計の順位' }).click();
    await page.getByRole('alert').getByRole('button', { name: 'もう一度読み込む' }).click();
    const rows = page.locator('button.trees-row');
    await expect(rows).toHaveCount(62);
    const { rank, mean, tied_with } = ranking().find(
      (place: { tied_with: number[] }) => place.tied_with.length > 0,
    );
    await rows.nth(rank - 1).click();
    await expect(rows.nth(rank - 1)).toContainText(`${percent(mean)} ±`);
    await expect(page.locator('[data-tied] .trees-place')).toHaveText(tied_with.map(String));
    await expectAccessible(page);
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
    await expect(page.locator('.tree')).toBeVisible();
    expect(await page.locator('.trees').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});
