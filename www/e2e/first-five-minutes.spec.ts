import type { Locator, Page } from '@playwright/test';
import { percent, signed, tenths } from '../src/base/i18n/figures';
import { sakusen } from './cli';
import { Editor } from './editor';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const hashOnCommandLine = (red: string): string =>
  JSON.parse(sakusen('duel-json', red, 'presets/02', '--seed', '0', '--json')).hash;

test('a newcomer changes a preset, plays, evaluates and exports it, and the CLI gives the same numbers', async ({
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('./');
  await expect(page.getByRole('textbox', { name: '作戦の名前' })).toHaveValue('飛び最速');

  const live = page.getByRole('region', { name: 'いまの勝率' });
  const explore = (subject: string) => JSON.parse(sakusen('explore', subject, 'top8', '--json'));
  await expect(live).toContainText(percent(explore('presets/01').mean));

  // The first 6 is the die's; the second is how many sakura to take.
  await page.locator('.blocklyField:visible', { hasText: /^6$/ }).nth(1).click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');

  await expect(live.locator('.change')).toBeVisible();
  await expect(live).toHaveAttribute('aria-busy', 'false');
  const afterEdit = await live.textContent();

  await button('この作戦で試合する').click();
  await button('再生').click();
  await expect(page.locator('[data-state="chosen"]:visible')).toHaveText(/桜を 3 本まで補充する/, {
    timeout: 30_000,
  });
  await page.getByRole('tab', { name: 'ログ' }).click();
  const hashInApp = await page.getByText('ハッシュ').locator('code').textContent();

  await page.getByRole('link', { name: '評価する', exact: true }).click();
  const verdict = await page.locator('.evaluate-verdict').textContent();
  const table = await downloaded(page, () => button('評価を CSV に書き出す').click());
  const mean = await page.locator('.evaluate-mean').textContent();

  await page.getByRole('link', { name: '作戦を作る', exact: true }).click();
  const file = await downloaded(page, () => button('書き出す').click());
  expect(file.name).toMatch(/^飛び最速.*\.json$/);
  expect(hashOnCommandLine(file.path)).toBe(hashInApp);
  expect(hashOnCommandLine('presets/01')).not.toBe(hashInApp);

  const explored = explore(file.path);
  expect(mean).toBe(`${percent(explored.mean)} ± ${tenths(explored.standard_error)}`);
  expect(table.bytes.toString()).toBe(sakusen('explore', file.path, 'top8', '--csv', '--lang', 'ja'));

  const compared = JSON.parse(sakusen('compare', file.path, 'presets/01', 'top8', '--json'));
  const words = { better: 'ほうが強い', worse: 'ほうが弱い', too_close: '差があるとは言えない' };
  expect(verdict).toContain(words[compared.verdict as keyof typeof words]);
  expect(verdict).toContain(`${signed(compared.difference)} ± ${tenths(compared.standard_error)}`);
  expect(afterEdit).toContain(percent(explored.mean));
  expect(afterEdit).toContain(signed(compared.difference));
});

const CHOSEN = '[data-state="chosen"]:visible';

/** The exported file is the first preset with that one number changed. */
function expectFirstChange({ bytes }: { bytes: Buffer }) {
  const { blocks } = JSON.parse(sakusen('show', 'presets/01', '--json'));
  blocks[2].then[0].up_to = 3;
  expect(JSON.parse(bytes.toString()).blocks).toEqual(blocks);
}

/** Presses `key` until `target` has the focus, and is in sight. */
async function reach(page: Page, target: Locator, key = 'Tab') {
  await expect(target).toBeVisible();
  const focused = () => target.evaluate((it) => it === document.activeElement);
  for (let presses = 0; presses < 40 && !(await focused()); presses++) await page.keyboard.press(key);
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
}

test('the same can be done by keyboard alone', async ({ page }) => {
  const editor = await new Editor(page).start();
  const press = async (target: Locator, key?: string) => {
    await reach(page, target, key);
    await page.keyboard.press('Enter');
  };
  const tab = (name: string) => page.getByRole('link', { name, exact: true });

  await reach(page, page.getByRole('treeitem').first());
  await page.keyboard.press('w');
  await reach(page, editor.blocks('do_robocon_refill_sakura').locator('> .blocklyPath').first(), 'ArrowDown');
  await press(editor.refillsUpTo(6), 'ArrowRight');
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');

  await press(editor.button('この作戦で試合する'), 'Shift+Tab');
  await press(editor.button('再生'));
  await expect(page.locator(CHOSEN)).toHaveText(/桜を 3 本まで補充する/, { timeout: 30_000 });

  await press(tab('評価する'), 'Shift+Tab');
  await expect(page.locator('.evaluate-verdict')).toContainText('ほうが強い');
  await reach(page, editor.button('すべての見本で確かめる'));

  await press(tab('作戦を作る'), 'Shift+Tab');
  expectFirstChange(await downloaded(page, () => press(editor.button('書き出す'))));
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the same can be done by touch alone, and shows what the help says it will', async ({ page }) => {
    const editor = await new Editor(page).start();
    const tab = (name: string) => page.getByRole('link', { name, exact: true });
    const welcome = page.getByRole('region', { name: 'はじめての方へ' });
    const live = page.locator('.live-rate');
    await expect(welcome.getByText('ブロックで作戦を作り')).toBeInViewport();
    await expect(page.getByRole('treeitem').last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.live[aria-busy="false"]')).toContainText('11.0%');

    await editor.refillsUpTo(6).tap();
    await editor.button('3').tap();
    await expect(welcome.getByText('次は「この作戦で試合する」')).toBeInViewport();
    await expect(live).toHaveText('12.0%');
    await expect(page.getByText('見本の上位 8 と各 100 試合')).toBeInViewport();
    await expectAccessible(page);

    await editor.button('この作戦で試合する').tap();
    await editor.button('再生').tap();
    await expect(page.locator(CHOSEN)).toHaveText(/桜を 3 本まで補充する/, { timeout: 30_000 });
    const field = await page.locator('.match-field canvas').boundingBox();
    const controls = await page.locator('.match-transport').boundingBox();
    expect(field && controls && field.y + field.height - controls.y).toBeLessThanOrEqual(1);
    await expect(page.locator('.match-scoreboard')).toBeInViewport({ ratio: 0.95 });

    await tab('評価').tap();
    const verdict = page.locator('.evaluate-verdict');
    await expect(verdict).toContainText(/この作戦のほうが強い.*\+1\.0 ± 0\.5/);
    await editor.button('すべての見本で確かめる').tap();
    await expect(verdict).toContainText('この作戦のほうが弱い', { timeout: 60_000 });

    await tab('作戦').tap();
    await expect(editor.hat).toBeVisible();
    await expect(welcome).toBeHidden();
    await editor.button('そのほかの操作').tap();
    expectFirstChange(await downloaded(page, () => page.getByRole('menuitem', { name: '書き出す' }).tap()));

    await tab('使い方').tap();
    await expect(page.locator('blockquote')).toContainText(
      /11\.0% から 12\.0%.*\+1\.0 ± 0\.5.*この作戦のほうが弱い/s,
    );
  });
});
