import { sakusen } from './cli';
import { downloaded, expect, test } from './fixtures';

const hashOnCommandLine = (red: string): string =>
  JSON.parse(sakusen('duel-json', red, 'presets/02', '--seed', '0', '--json')).hash;

test('a newcomer changes a preset, plays it and exports it, and the file plays the same match', async ({
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('./');
  await expect(page.getByRole('textbox', { name: '作戦の名前' })).toHaveValue('飛び最速');

  // The first 6 is the die's; the second is how many sakura to take.
  await page.locator('.blocklyField:visible', { hasText: /^6$/ }).nth(1).click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');

  await button('この作戦で試合する').click();
  await button('再生').click();
  await expect(page.locator('[data-state="chosen"]:visible')).toHaveText(/桜を 3 本まで補充する/, {
    timeout: 30_000,
  });
  await page.getByRole('tab', { name: 'ログ' }).click();
  const hashInApp = await page.getByText('ハッシュ').locator('code').textContent();

  await page.goBack();
  const file = await downloaded(page, () => button('書き出す').click());
  expect(file.name).toMatch(/^飛び最速.*\.json$/);
  expect(hashOnCommandLine(file.path)).toBe(hashInApp);
  expect(hashOnCommandLine('presets/01')).not.toBe(hashInApp);
});
