import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { percent } from '../src/base/i18n/figures';
import { sakusen } from './cli';
import { Editor } from './editor';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';
import { button, field, type } from './storage';
import { Viewer } from './viewer';

const select = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function shownLink(page: Page): Promise<string> {
  await expect(field(page, 'リンク')).toHaveValue(/link=/);
  const address = await field(page, 'リンク').inputValue();
  await page.keyboard.press('Escape');
  return address;
}

async function liveRates(page: Page): Promise<string[]> {
  await expect(page.locator('.live[aria-busy="false"] .live-rate').last()).toContainText('%');
  return page.locator('.live-rate').allTextContents();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('stopwatch figures lead to a verdict with the figures of the CLI, which lasts and can be sent', async ({
    page,
    browser,
  }, info) => {
    test.slow();
    const fits = async () =>
      expect(await page.locator('.pages').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await page.goto('./');
    await link(page, 'うちの機体を入れる').tap();
    await page.getByRole('radio', { name: 'ふつう' }).check();
    await page.getByRole('checkbox', { name: '相手の桜を除去する' }).uncheck();
    await type(page, '置く時間', '3〜');
    await button(page, '次に何を作る？').tap();
    await expect(field(page, '置く時間')).toBeFocused();
    await type(page, '置く時間', '3〜5');
    await expectAccessible(page);
    await fits();

    await button(page, '次に何を作る？').tap();
    await type(page, '除去の時間', '6');
    await page.getByText('相手と探し方').tap();
    await type(page, '試合の数（0 はおまかせ）', '20000');
    await button(page, '比べる').tap();
    const report = page.getByRole('region', { name: '結論', exact: true });
    await expect(page.getByText(/どの場合も|次の場合は/)).toBeVisible({ timeout: 120_000 });
    await expectAccessible(page);
    await fits();

    const zip = await downloaded(page, () => button(page, '機体のファイル').tap());
    const [ours = '', option = ''] = Object.values(unzipSync(zip.bytes)).map((bytes, at) => {
      writeFileSync(info.outputPath(`${at}.json`), bytes);
      return info.outputPath(`${at}.json`);
    });
    const native = JSON.parse(
      sakusen('advise', ours, '--option', option, '--matches', '20000', '--json', '--lang', 'ja'),
    );
    const rates: string[] = native.robots.flatMap(({ readings }: { readings: object }) =>
      Object.values(readings).map(({ rate }) => percent(rate)),
    );
    const expectFigures = async (on: Page) => {
      await expect(on.locator('.advice-verdict')).toContainText(native.verdict);
      expect((await on.locator('.advice-figures strong').allTextContents()).sort()).toEqual(rates.toSorted());
    };
    await page.reload();
    await expectFigures(page);
    expect((await downloaded(page, () => button(page, '画像').tap())).bytes.subarray(1, 4).toString()).toBe(
      'PNG',
    );
    expect((await downloaded(page, () => button(page, 'CSV').tap())).bytes.toString()).toContain(
      '置く時間: 4 秒',
    );

    await report.getByRole('button', { name: 'リンク' }).tap();
    const teammate = await browser.newPage();
    await teammate.goto(await shownLink(page));
    await expectFigures(teammate);
    await teammate.context().close();

    await link(page, '機体').tap();
    await type(page, '置く時間', '2');
    await link(page, '何を作る？').tap();
    await expect(page.getByText('いまとは違う条件で測った結果です（機体）')).toBeVisible();
  });
});

test('a teammate sees the sender’s rate and keeps their own team, unless they take the sender’s', async ({
  page,
}) => {
  const editor = await new Editor(page).start();
  const own = await liveRates(page);
  await page.goto('./#/robots/types');
  await button(page, 'うちの機体にする : 入門機').click();
  await link(page, 'ライバル').click();
  await button(page, 'ライバルを加える').click();
  await select(page, '戦い方').selectOption({ label: '除去' });
  await select(page, '相手の桜を除去する').selectOption({ label: 'できない' });
  await expect(page.getByRole('alert')).toContainText('removal');
  await expectAccessible(page);
  await link(page, 'ルール').click();
  await page.getByRole('radio', { name: 'リトライまで持ち続ける' }).check();
  await choose(page, 'チームを共有', 'チームのリンク');
  const teamLink = await shownLink(page);
  await link(page, '作戦を作る').click();
  await expect(page.locator('.live-rate')).toHaveCount(1);
  const sent = await liveRates(page);
  const planLink = await new Viewer(page).link();

  await page.goto('./#/team');
  await choose(page, 'チームを共有', 'すべて標準に戻す');
  await page.goto(planLink);
  await expect(page.locator('.live-rate')).toHaveText(sent);
  await page.reload();
  await expect(page.locator('.live-rate')).toHaveText(sent);
  await editor.button('うちの条件に戻す').click();
  await expect(page.locator('.live-rate')).toHaveText(own);

  await page.goto(teamLink);
  await button(page, 'うちのチームにする').click();
  await link(page, '作戦を作る').click();
  await expect(page.locator('.live-rate')).toHaveText(sent);
});

test('a link opens a robot beside ours, whose earlier versions stay, and ours plays as its file does', async ({
  page,
}) => {
  await page.goto('./#/robots/mine');
  await type(page, '置く時間', '1.5');
  await choose(page, '機体のメニュー', '機体のリンク');
  const address = await shownLink(page);
  await type(page, '置く時間', '4');
  const file = await downloaded(page, () => choose(page, '機体のメニュー', '機体を書き出す'));

  await page.goto(address.replace('#/team', '#/robots'));
  await expect(field(page, '置く時間')).toHaveValue('1.5');
  await button(page, 'うちの機体に戻る').click();
  await choose(page, '機体のメニュー', '保存した機体');
  await page.getByRole('button', { name: /の操作$/ }).click();
  await page.getByRole('menuitem', { name: '以前の版' }).click();
  await expect(page.locator('.library-removed')).toContainText('置く時間: 4 秒');

  const viewer = await new Viewer(page).start();
  const hashOf = (...args: string[]) => JSON.parse(sakusen('duel-json', ...args, '--json')).hash;
  await expect(viewer.hash).toHaveText(hashOf('presets/01', 'presets/03', '--red-robot', file.path));
  await viewer.button('赤と青を入れ替える').click();
  await expect(viewer.hash).toHaveText(hashOf('presets/03', 'presets/01', '--blue-robot', file.path));
});
