import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from './fixtures';
import { Viewer } from './viewer';

const practise = (page: Page, drill: string) => page.getByRole('region', { name: drill }).getByRole('button');

async function hide(page: Page) {
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

test('a match is driven by keys while the clock runs, pauses when hidden, and is shared and reviewed', async ({
  page,
  context,
}) => {
  // Each frame passes as much time as a frame can, so that three minutes take a few seconds.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (draw) => {
      now += 250;
      const time = now;
      return request(() => draw(time));
    };
  });
  await page.goto('./#/match/drill');
  await expect(practise(page, '1 試合を通して')).toBeVisible();
  await expectAccessible(page);
  await practise(page, '1 試合を通して').press('Enter');
  await expect(page.getByRole('button', { name: 'はじめる' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.drill-orders button').first()).toBeEnabled();
  await page.keyboard.press('d');
  await expect(page.locator('.drill-status')).toContainText('20 :');

  await hide(page);
  await expect(page.getByRole('button', { name: '続ける' })).toBeFocused();
  const stoppedAt = (await page.getByRole('timer').textContent()) ?? '';
  await expectAccessible(page);
  await expect(page.getByRole('timer')).toHaveText(stoppedAt);
  await page.keyboard.press('Enter');
  await expect(page.locator('.drill-orders button').first()).toBeEnabled();
  await page.keyboard.press('z');

  await expect(page.locator('.drill-figures')).toContainText('50% (1/2)', { timeout: 60_000 });
  await expect(page.locator('.drill-repeat')).toContainText('カードは「桜の補充場所へ向かう」');
  await page.keyboard.press('Enter');
  await expect(page.locator('.review-verdict')).toContainText('勝率');
  await page.getByRole('tab', { name: 'ログ' }).click();
  const viewer = new Viewer(page);
  await expect(viewer.logRows.filter({ hasText: 'サイコロの目は 6' }).first()).toBeAttached();
  const [hash, other] = [(await viewer.hash.textContent()) ?? '', await context.newPage()];
  await other.goto(await viewer.link());
  await expect(new Viewer(other).hash).toHaveText(hash);
  await other.goto('./#/match/drill');
  await expect(other.locator('.drill-history')).toContainText('50% (1/2)');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('quick situations are answered with the field in sight, and the missed ones come back', async ({
    page,
  }) => {
    await page.goto('./#/match/drill');
    await practise(page, 'とっさの判断').tap();
    await page.getByRole('button', { name: 'はじめる' }).tap();
    const [orders, figures] = [page.locator('.drill-orders button'), page.locator('.drill-figures')];
    await expect(orders.last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.drill-pad canvas')).toBeInViewport({ ratio: 1 });
    let missed = 0;
    do {
      await orders.and(page.locator(':enabled')).last().tap();
      await expect(page.locator('.drill-panel')).toContainText('カードは「');
      missed += await page.getByRole('heading', { name: /^(×|時間切れ)/ }).count();
      await page.keyboard.press('Enter');
      await expect(orders.first().or(figures)).toBeVisible();
    } while (!(await figures.isVisible()));
    await expect(page.locator('.drill-repeat li')).toHaveCount(missed);
    await expectAccessible(page);
    await page.getByRole('button', { name: '練習の一覧へ' }).tap();
    await expect(page.locator('.drill-history')).toContainText('とっさの判断');
    await page.reload();
    await expect(page.getByRole('region', { name: 'とっさの判断' })).toContainText(
      `もう一度やりたい場面: ${missed}`,
    );
  });
});
