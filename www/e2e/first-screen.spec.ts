import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { Editor } from './editor';
import { expect, expectAccessible, test } from './fixtures';
import { Viewer } from './viewer';

const MOST_BYTES = 700_000;
const WHOLE_CORE = /sakusen_web_bg[^/]*\.wasm$/;

// A service worker would answer from its cache, and fetch what no screen is waiting for.
test.use({ serviceWorkers: 'block' });

/** Keeps the whole core from arriving until the returned function is called. */
async function holdCore(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(WHOLE_CORE, (route) => released.then(() => route.continue()));
  return release;
}

async function retype(page: Page, editor: Editor, value: number): Promise<void> {
  await editor.blocks('do_robocon_refill_sakura').locator('> .blocklyNumberField').first().click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(`${value}\n`);
  await expect(page.locator('.build-status')).toHaveAttribute('data-status', 'saved');
}

test('Build is drawn, edited, checked and saved with at most 700 kB gzipped', async ({ page, context }) => {
  const sizes = new Map<string, number>();
  await context.route('**/*', async (route) => {
    const response = await route.fetch();
    sizes.set(new URL(route.request().url()).pathname, gzipSync(await response.body()).length);
    await route.fulfill({ response });
  });
  const release = await holdCore(page);
  const editor = await new Editor(page).start();
  await retype(page, editor, 3);
  const problems = page.getByRole('region', { name: '問題' });
  await expect(problems).toContainText('問題はありません');
  const team = { version: 2, team: { robot: '-die +herbicide', rivals: { teams: [{ pace: 1 }] } } };
  await page.evaluate((text) => localStorage.setItem('sakusen.settings.robocon', text), JSON.stringify(team));
  await page.reload();
  await expect(problems).toContainText('このブロックは実行されません');
  await expect(editor.refillsUpTo(3)).toBeVisible();
  await expect(page.locator('.live')).toContainText('読み込み中');

  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  const list = [...sizes].sort((a, b) => b[1] - a[1]).map(([path, size]) => `${size} ${path}`);
  console.log(`first screen: ${total} bytes gzipped in ${sizes.size} files, led by`, list.slice(0, 3));
  expect(total, list.join('\n')).toBeLessThanOrEqual(MOST_BYTES);

  await context.unrouteAll({ behavior: 'wait' });
  release();
  await expect(page.locator('.live-rate').first()).toContainText('%');
});

test('a file and a screen that are opened before the whole core is here wait for it', async ({ page }) => {
  const release = await holdCore(page);
  const editor = await new Editor(page).start();
  await editor.openFile(
    '早い.json',
    '{"format":"sakusen-strategy","version":1,"game":"robocon","blocks":[]}',
  );
  await page.getByRole('banner').getByRole('link', { name: '試合する' }).click();
  await expect(page.locator('.shell-screen:visible .spinner')).toBeVisible();
  release();
  await new Viewer(page).ready();
  await page.goBack();
  await expect(editor.name).toHaveValue('早い');
});

test('a whole core that cannot be fetched is reported, stops no edit, and is tried again in place', async ({
  page,
  faults,
}) => {
  await page.route(WHOLE_CORE, (route) => route.fulfill({ status: 503 }));
  const editor = await new Editor(page).start();
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('アプリの残りの部分を読み込めませんでした');
  await expectAccessible(page);
  await retype(page, editor, 3);
  // Opening a screen tries again by itself.
  const refused = page.waitForResponse(WHOLE_CORE);
  await page.getByRole('banner').getByRole('link', { name: '試合する' }).click();
  await refused;
  await expect(alert).toContainText('503');

  await page.unroute(WHOLE_CORE);
  await editor.button('もう一度試す').click();
  await new Viewer(page).ready();
  await page.goBack();
  await expect(page.locator('.live-rate').first()).toContainText('%');
  await expect(alert).toHaveCount(0);
  // Undo has survived, so the page was not loaded anew.
  await expect(editor.button('元に戻す')).toBeEnabled();
  expect(faults.splice(0).filter((fault) => !fault.includes('503'))).toEqual([]);
});
