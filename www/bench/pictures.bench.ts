import type { Page } from '@playwright/test';
import { Editor } from '../e2e/editor';
import { expect, test } from '../e2e/fixtures';
import { Learning } from '../e2e/learning';
import { button, type } from '../e2e/storage';
import { Viewer } from '../e2e/viewer';

test.use({ serviceWorkers: 'block' });

/** Saves the screen as it stands for both READMEs, and leaves it in Japanese. */
async function picture(page: Page, name: string): Promise<void> {
  for (const lang of ['en', 'ja']) {
    await page.locator(`.shell-header button[lang=${lang}]`).evaluate((it: HTMLElement) => it.click());
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `../docs/images/${name}-${lang}.png` });
  }
}

test('the pictures of the READMEs', async ({ page }) => {
  await new Editor(page).start();
  await expect(page.locator('.live-rate').first()).toContainText('%');
  await picture(page, 'build');

  const viewer = await new Viewer(page).start();
  await viewer.scrubber.evaluate((slider: HTMLInputElement) => {
    slider.valueAsNumber = Number(slider.max) * 0.6;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await picture(page, 'match');

  await page.goto('./#/team');
  await page.getByRole('radio', { name: 'ふつう' }).check();
  await page.getByRole('radio', { name: '3' }).check();
  for (const name of ['除草剤を投げる', '雑草を立てる', '相手の桜を除去する'])
    await page.getByRole('checkbox', { name }).uncheck();
  const measured = { 最高速度: '3 m 4.2 s', つかむ時間: '1.4 1.6 1.9', 置く時間: '3-5', 置く成功率: '7/8' };
  for (const [name, text] of Object.entries(measured)) await type(page, name, text);
  await page.getByRole('heading', { name: '測った数値' }).click();
  await picture(page, 'team');

  await button(page, '次に何を作る？').click();
  await button(page, '比べる').click();
  await expect(page.locator('.advice-checks')).toBeVisible({ timeout: 500_000 });
  await page.locator('.advice-results').evaluate((it) => it.scrollIntoView());
  await picture(page, 'advice');
});

test('the picture of Learn', async ({ page }) => {
  const learning = await new Learning(page).start({
    game: 'connect-four',
    learner: 'alphazero',
    games: 2000,
  });
  await learning.finished(500_000);
  await picture(page, 'learn');
});
