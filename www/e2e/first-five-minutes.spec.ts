import { percent, signed, tenths } from '../src/evaluate/figures';
import { sakusen } from './cli';
import { downloaded, expect, test } from './fixtures';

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
