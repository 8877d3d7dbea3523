import type { Locator, Page } from '@playwright/test';
import { percent, signed, tenths } from '../src/base/i18n/figures';
import { sakusen } from './cli';
import { Editor } from './editor';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const hashOnCommandLine = (red: string): string =>
  JSON.parse(sakusen('duel-json', red, 'presets/03', '--seed', '0', '--json')).hash;

test.use({ matchTab: null });

test('a newcomer loses, sees why, applies the edit and wins, and the CLI gives the same numbers', async ({
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('./');
  await expect(page.getByRole('textbox', { name: '作戦の名前' })).toHaveValue('飛び最速');
  const live = page.getByRole('region', { name: 'いまの勝率' });
  await expect(live.locator('.live-rate')).toHaveText([/^[2-8]\d\.\d%$/, /^[2-8]\d\.\d%$/]);

  await button('この作戦で試合する').click();
  const result = page.locator('.match-result');
  await expect(result).toContainText('青の勝ち');
  const review = JSON.parse(sakusen('review', 'presets/01', 'presets/03', '--json', '--lang', 'ja'));
  await expect(page.locator('.review-verdict')).toHaveText(review.text);
  await expect(page.locator('.review-text')).toContainText(
    review.moments.map(({ text }: { text: string }) => text),
  );
  const heights = await page.locator('polyline.chances-best').getAttribute('points');
  expect(heights?.split(' ').map((point) => Number(point.split(',')[1]))).toEqual(
    review.chances.map(({ best }: { best: number }) => 100 - 100 * best),
  );
  await expectAccessible(page);

  await button('よい手順を見る').first().click();
  await expect(result).toContainText('赤の勝ち');
  await button('ここから試す').first().click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(review.moments[0].ms));
  await button('操作をやめる').click();
  await expect(result).toContainText('青の勝ち');

  await button('この試合に勝つ変更を探す').click();
  await button('入れてもう一度試合する').click();
  await expect(result).toContainText('赤の勝ち');
  await page.getByRole('tab', { name: 'ログ' }).click();
  const hashInApp = await page.getByText('ハッシュ').locator('code').textContent();

  await page.getByRole('link', { name: '評価する', exact: true }).click();
  const verdict = await page.locator('.evaluate-verdict').textContent();
  await expect(page.locator('.evaluate-summary')).toHaveAttribute('aria-busy', 'false');
  const means = await page.locator('.evaluate-mean').allTextContents();

  await page.getByRole('link', { name: '作戦を作る', exact: true }).click();
  const file = await downloaded(page, () => button('書き出す').click());
  expect(file.name).toMatch(/^飛び最速.*\.json$/);
  expect(hashOnCommandLine(file.path)).toBe(hashInApp);
  expect(hashOnCommandLine('presets/01')).not.toBe(hashInApp);

  const againstRivals = (...args: string[]) =>
    JSON.parse(sakusen(...args, 'rivals/unseen', '--seeds', '40', '--json'));
  const explored = ['dropped', 'held'].map((reading) =>
    againstRivals('explore', '--removed-sakura', reading, file.path),
  );
  expect(means).toEqual(
    explored.map(({ mean, standard_error }) => `${percent(mean)} ± ${tenths(standard_error)}`),
  );
  const compared = againstRivals('compare', file.path, 'presets/01');
  const words = { better: 'ほうが強い', worse: 'ほうが弱い', too_close: '差があるとは言えない' };
  expect(verdict).toContain(words[compared.verdict as keyof typeof words]);
  expect(verdict).toContain(`${signed(compared.difference)} ± ${tenths(compared.standard_error)}`);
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

test('a preset is changed, played, evaluated and exported by keyboard alone', async ({ page }) => {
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
  await expect(page.locator('.evaluate-verdict')).toContainText('勝率の差は');

  await press(tab('作戦を作る'), 'Shift+Tab');
  expectFirstChange(await downloaded(page, () => press(editor.button('書き出す'))));
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the same is done by touch alone', async ({ page }) => {
    const editor = await new Editor(page).start();
    const tab = (name: string) => page.getByRole('link', { name, exact: true });
    const welcome = page.getByRole('region', { name: 'はじめての方へ' });

    await expect(welcome.getByText('ブロックで作戦を作り')).toBeInViewport();
    await expect(page.getByRole('treeitem').last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.live[aria-busy="false"]')).toContainText('%');
    await expect(tab('うちの機体を入れる')).toBeInViewport({ ratio: 1 });

    await editor.refillsUpTo(6).tap();
    await editor.button('3').tap();
    await expect(welcome.getByText('次は「この作戦で試合する」')).toBeInViewport();
    await expect(page.locator('.live .change').last()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await editor.button('この作戦で試合する').tap();
    await editor.button('再生').tap();
    await expect(page.locator(CHOSEN)).toHaveText(/桜を 3 本まで補充する/, { timeout: 30_000 });
    const field = await page.locator('.match-field canvas').boundingBox();
    const controls = await page.locator('.match-transport').boundingBox();
    expect(field && controls && field.y + field.height - controls.y).toBeLessThanOrEqual(1);
    await expect(page.locator('.match-scoreboard')).toBeInViewport({ ratio: 0.95 });

    await tab('評価').tap();
    await expect(page.locator('.evaluate-verdict')).toContainText('勝率の差は', { timeout: 60_000 });

    await tab('作戦').tap();
    await expect(editor.hat).toBeVisible();
    await expect(welcome).toBeHidden();
    await editor.button('そのほかの操作').tap();
    expectFirstChange(await downloaded(page, () => page.getByRole('menuitem', { name: '書き出す' }).tap()));
  });
});
