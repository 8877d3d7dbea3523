import type { Page } from '@playwright/test';
import { percent } from '../src/base/i18n/figures';
import { sakusen, withoutConditions } from './cli';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const json = (...args: string[]) => JSON.parse(sakusen(...args, '--json', '--lang', 'ja'));

async function open(page: Page) {
  await page.goto('./#/team/rules');
  await page.getByRole('radio', { name: '除去エリアに捨てる' }).check();
  await page.goto('./#/evaluate');
  await page.getByRole('combobox', { name: '相手' }).selectOption('top8');
  await expect(region(page, '評価のまとめ')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
}

async function setSeeds(page: Page, seeds: number) {
  await page.getByLabel('シードの数').fill(String(seeds));
  await page.keyboard.press('Enter');
}

async function hashOfReplay(page: Page) {
  await page.getByRole('tab', { name: 'ログ' }).click();
  return page.getByText('ハッシュ').locator('code').textContent();
}

test('an evaluation leads to its matches, and has the figures of the CLI', async ({ page }) => {
  await open(page);

  await test.step('a row opens its seeds, a seed its replay, and Back returns to them', async () => {
    const { name, file } = json('explore', 'presets/01', 'top8').opponents[1];
    const duel = json('duel-json', 'presets/01', file, '--seed', '7');
    await region(page, '相手ごとの勝率').getByRole('button', { name, exact: true }).click();
    await expectAccessible(page);
    const seed = button(page, `シード 7: ${duel.winner === 'red' ? '勝ち' : '負け'}`);
    await seed.click();
    expect(await hashOfReplay(page)).toBe(duel.hash);
    await page.goBack();
    await expect(seed).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('other readings, block usage and kinds of loss are the CLI’s', async () => {
    await button(page, 'ほかの読み方で確かめる').click();
    const table = await downloaded(page, () => button(page, 'ルール別の評価を CSV に書き出す').click());
    const explore = ['explore', 'presets/01', 'top8', '--readings'];
    expect(withoutConditions(table.bytes)).toBe(sakusen(...explore, '--csv', '--lang', 'ja'));
    await expectAccessible(page);

    const { blocks, losses, opponents } = json(...explore, '--blocks', '--losses');
    const { path, per_match } = blocks[1];
    await expect(page.locator(`[data-path="${path}"] .bv-gauge`)).toHaveText(`${per_match.toFixed(1)} 回`);
    const [{ opponent, seed, ruling }] = losses;
    await button(page, `例を振り返る : 相手の勝ち（${ruling}）`).click();
    const duel = json('duel-json', 'presets/01', opponents[opponent].file, '--seed', String(seed));
    expect(await hashOfReplay(page)).toBe(duel.hash);
    await page.goBack();
  });

  await test.step('a long evaluation fills in as it goes, can be cancelled, and leaves the page free', async () => {
    await setSeeds(page, 1_000_000);
    const summary = region(page, '評価のまとめ');
    await expect(summary).toContainText(/試合のうち [1-9][\d,]+ 試合まで/);
    await button(page, '苦手な順').click();
    await expect(button(page, '苦手な順')).toHaveAttribute('aria-pressed', 'true');
    await button(page, '中止').click();
    await expect(summary).toContainText('試合で止まりました');
    await setSeeds(page, 7);
    const { mean } = json('explore', 'presets/01', 'top8', '--seeds', '7');
    await expect(page.locator('.evaluate-mean')).toContainText(percent(mean));
  });

  await test.step('a file that cannot be read is named, and the others play', async () => {
    await page.getByRole('combobox', { name: '相手' }).selectOption('picked');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'ファイルを加える').click();
    const idle = { format: 'sakusen-strategy', version: 1, game: 'robocon', name: '=<b>桜', blocks: [] };
    const file = (name: string, text: string) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    });
    await (await chooser).setFiles([file('a.json', JSON.stringify(idle)), file('壊れた.json', '{')]);
    await expect(page.getByRole('dialog').locator('.notice')).toContainText('壊れた.json');
    await expect(page.getByRole('checkbox', { name: '=<b>桜' })).toBeChecked();
    await button(page, '決定').click();
    await expect(page.getByRole('row', { name: /=<b>桜/ })).toContainText('7-0-0');
    const table = await downloaded(page, () => button(page, '評価を CSV に書き出す').click());
    expect(table.bytes.toString()).toMatch(/^\ufeff.*"'=<b>桜",7,0,0/s);
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('a game of turns has its live rate, the CLI’s table, and an odd seed seats it second', async ({
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem('sakusen.game', 'tic-tac-toe'));
    await page.goto('./');
    const { mean, opponents } = json('explore', 'tic-tac-toe/01', 'top8');
    await expect(region(page, 'いまの勝率')).toContainText(percent(mean), { timeout: 60_000 });
    await page.getByRole('link', { name: 'くわしく評価' }).tap();
    const table = await downloaded(page, () => button(page, '評価を CSV に書き出す').tap());
    expect(withoutConditions(table.bytes)).toBe(
      sakusen('explore', 'tic-tac-toe/01', 'top8', '--csv', '--lang', 'ja'),
    );
    await expectAccessible(page);
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

    await button(page, opponents[0].name).tap();
    await page.getByRole('button', { name: /^シード 1:/ }).tap();
    expect(await hashOfReplay(page)).toBe(
      json('duel-json', opponents[0].file, 'tic-tac-toe/01', '--seed', '1').hash,
    );
  });
});
