import type { Page } from '@playwright/test';
import { Editor } from '../e2e/editor';
import { expect, test } from '../e2e/fixtures';
import { Learning } from '../e2e/learning';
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
  await expect(page.locator('.live-rate')).toContainText('%');
  await picture(page, 'build');

  const viewer = await new Viewer(page).start();
  await viewer.scrubber.evaluate((slider: HTMLInputElement) => {
    slider.valueAsNumber = Number(slider.max) * 0.6;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await picture(page, 'match');

  await page.goto('./#/evaluate');
  await expect(page.locator('.evaluate-mean')).toContainText('±');
  await picture(page, 'evaluate');

  const learning = await new Learning(page).start({
    game: 'connect-four',
    learner: 'alphazero',
    games: 2000,
  });
  await learning.finished(500_000);
  await picture(page, 'learn');
});
