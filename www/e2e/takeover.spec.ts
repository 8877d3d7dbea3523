import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from './fixtures';
import { Viewer } from './viewer';

async function takeOver(page: Page, choice: string) {
  await page.getByRole('button', { name: '自分で操作する' }).click();
  await page.getByRole('menuitem', { name: choice }).click();
  await expect(page.getByRole('heading', { name: 'あなたの番です' })).toBeVisible();
}

test('a person takes a side over', async ({ page, context }) => {
  const viewer = await new Viewer(page).start();

  await test.step('a side can be taken over in the middle of a match', async () => {
    const hash = (await viewer.hash.textContent()) ?? '';
    await viewer.scrubber.fill('40000');
    await takeOver(page, '青をこの場面から');
    const waitsAt = Number(await viewer.scrubber.getAttribute('max'));
    expect(waitsAt).toBeGreaterThanOrEqual(40_000);
    expect(waitsAt).toBeLessThan(45_000);
    await viewer.button('操作をやめる').click();
    await expect(viewer.hash).toHaveText(hash);
  });

  await test.step('a driver gives orders, hands back, and shares the match', async () => {
    await takeOver(page, '赤を最初から');
    await viewer.button('満開を宣言').click({ force: true });
    await expect(page.locator('.match-orders-hint')).toHaveText('まだ満開ではない');
    await expectAccessible(page);

    await page.locator('.match-spots [title="サイコロを 6 に"]').click();
    await expect(viewer.scores.first()).toHaveText('20');
    await viewer.button('1 つ戻す').click();
    await expect(viewer.scores.first()).toHaveText('0');
    await viewer.button('10 秒').click();
    await expect(viewer.scrubber).toHaveAttribute('max', '10000');
    await viewer.button('続きは作戦に任せる').click();
    await expect(viewer.button('もう一度')).toBeVisible();
    await expect(page.locator('.match-result')).toContainText('勝ち');
    const hash = (await viewer.hash.textContent()) ?? '';

    await viewer.button('リンク').click();
    const link = page.getByRole('dialog').getByRole('textbox', { name: 'リンク' });
    await expect(link).toHaveValue(/link=/);
    const other = await context.newPage();
    await other.goto(await link.inputValue());
    await expect(new Viewer(other).hash).toHaveText(hash);
    await expect(other.getByText('手動の操作が入った試合です。')).toBeVisible();

    await other.getByRole('button', { name: '自分の試合に戻る' }).click();
    await other.getByRole('button', { name: '自分で操作する' }).click();
    await expectAccessible(other);
    await other.getByRole('menuitem', { name: '操作した試合' }).click();
    await expectAccessible(other);
    await other.getByRole('button', { name: '指示 1 回' }).click();
    await expect(new Viewer(other).hash).toHaveText(hash);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the score, the field and the orders are in sight together', async ({ page }) => {
    const viewer = await new Viewer(page).start();
    await takeOver(page, '赤を最初から');
    await viewer.button('サイコロを 6 に').tap();
    await expect(viewer.scores.first()).toHaveText('20');
    for (const part of ['.match-scoreboard', '.match-field canvas', '.match-orders']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
    }
    await expectAccessible(page);
  });

  test('a game of Connect Four is played to its end, and again, without scrolling', async ({ page }) => {
    const viewer = await new Viewer(page).start();
    await viewer.select('ゲーム').selectOption('connect-four');
    await takeOver(page, '赤を最初から');
    const columns = page.locator('.match-orders fieldset button');
    await expect(columns.last()).toBeInViewport({ ratio: 1 });
    expect((await columns.last().boundingBox())?.y).toBe((await columns.first().boundingBox())?.y);
    // However slow the machine, the second tap comes 0.2 s after the first, and meets the next turn.
    const spot = (await page.locator('.match-spots button').first().boundingBox()) ?? { x: 0, y: 0 };
    const input = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.2]) {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const press = { x: spot.x + 9, y: spot.y + 9, button: 'left', clickCount: 1 } as const;
        await input.send('Input.dispatchMouseEvent', { type, timestamp, ...press });
      }
      await expect(viewer.scrubber).toHaveAttribute('max', '2000');
      await viewer.ready();
    }
    await page.reload();
    await expect(viewer.scrubber).toHaveAttribute('max', '2000');
    while (await columns.first().isVisible()) {
      const length = (await viewer.scrubber.getAttribute('max')) ?? '';
      // Real taps this quick would be double taps.
      await page.locator('.match-spots button').first().dispatchEvent('click');
      await expect(viewer.scrubber).not.toHaveAttribute('max', length);
    }
    for (const part of [page.locator('.match-result'), viewer.button('もう一度')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});
