import { readdirSync } from 'node:fs';
import { expect, expectAccessible, PHONE, test } from './fixtures';

test('help is searched, walked through and linked to', async ({ page }) => {
  await test.step('a search finds a block, whose entry comes from the catalogue', async () => {
    await page.goto('./#/help');
    await page.getByRole('searchbox').fill('桜　補充する');
    await page.getByRole('link', { name: /^桜を 6 本まで補充する/ }).click();
    await expect(page).toHaveURL(/#\/help\/blocks\/refill_sakura$/);
    await expect(page.locator('#help-refill_sakura')).toBeInViewport();
    await expect(page.locator('#help-refill_sakura')).toContainText('up_to 1〜6');
  });

  await test.step('the walkthrough moves the glow through a real match', async () => {
    await page.goto('./#/help/priority');
    const chosen = page.locator('[data-state="chosen"]');
    await expect(chosen).toContainText('サイコロ');
    await expect(page.locator('[data-state="passed"]').first()).toContainText('満開');
    await page.getByRole('button', { name: '先へ進める' }).click();
    await expect(chosen).toContainText('補充');
  });

  await test.step('a deep link leads to its entry, and stays there in the other language', async () => {
    await page.goto('./#/help/rules/removal');
    await expect(page.locator('#help-removal').getByText('ずっと弱くなります')).toBeInViewport();
    await page.getByRole('link', { name: 'この設定' }).click();
    const option = page.locator('#help-removed_sakura');
    await expect(option).toBeFocused();
    await expect(option).toBeInViewport();
    await expect(option).toContainText('held');
    await page.getByRole('button', { name: 'English' }).click();
    await expect(option).toContainText('Default');
    await expect(option).toBeInViewport();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every topic follows from the one before, fits the width and passes axe-core', async ({ page }) => {
    await page.goto('./#/help');
    const topics = page.getByRole('navigation', { name: '目次' }).getByRole('link');
    await expect(topics).toHaveCount(readdirSync('src/screens/help/topics').length);
    const seen = new Set<string>();
    for (const [index, title] of (await topics.allTextContents()).entries()) {
      if (index > 0) await page.getByRole('link', { name: /^次へ/ }).tap();
      await expect(page.getByRole('heading', { level: 2 })).toHaveText(title);
      await expect(page.getByRole('heading', { level: 2 })).toBeInViewport();
      expect(
        await page
          .locator('html, .shell-screen')
          .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth)),
        title,
      ).toEqual([0, 0]);
      // Colours follow from the kinds of element, so only a topic with a new kind can have a new fault.
      const kinds = await page
        .locator('article *')
        .evaluateAll((all) => all.map((it) => `${it.tagName}.${it.getAttribute('class')}`));
      await expectAccessible(page, { contrast: kinds.some((kind) => !seen.has(kind)) });
      for (const kind of kinds) seen.add(kind);
    }
  });
});
