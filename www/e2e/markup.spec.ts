import { readFileSync } from 'node:fs';
import { gunzipSync, inflateSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { sakusen } from './cli';
import { downloaded, expect, test } from './fixtures';
import { Backups, button, expectInventoried, field, give, pickGame, sample, type, upload } from './storage';
import { Viewer } from './viewer';

const NAME = '<img src=x onerror=alert(1)>';
const STEM = '_img src=x onerror=alert(1)_';

/** One tab that goes from screen to screen without reloading, and notices any markup that comes alive. */
class Walk {
  readonly alive: string[] = [];
  readonly screens = new Set<string>();

  constructor(private readonly page: Page) {}

  async start(): Promise<this> {
    this.page.on('dialog', (dialog) => this.alive.push(dialog.message()) && dialog.dismiss());
    await this.page.exposeFunction('cameAlive', (markup: string) => this.alive.push(markup));
    await this.page.addInitScript(() => {
      new MutationObserver(() => {
        const element = document.querySelector('[onerror], img[src="x"]');
        if (element) Object(window).cameAlive(element.outerHTML);
      }).observe(document, { subtree: true, childList: true, attributeFilter: ['onerror', 'src'] });
    });
    await this.page.goto('./');
    return this;
  }

  async to(path: string): Promise<void> {
    this.screens.add(path.split('/')[0] ?? '');
    await this.page.evaluate((hash) => {
      location.hash = hash;
    }, `#/${path}`);
  }

  /** The name is there as it was typed. */
  async sees(where: Locator | string): Promise<void> {
    const place = typeof where === 'string' ? this.page.locator(where) : where;
    await expect(place.filter({ hasText: NAME }).first()).toBeAttached();
  }

  /** Presses these in turn, and gives the download, whose name any system takes. */
  async saves(name: string, item?: string) {
    const file = await downloaded(this.page, async () => {
      await button(this.page, name).click();
      if (item) await this.page.getByRole('menuitem', { name: item }).click();
    });
    expect(file.name).not.toMatch(/[<>]/);
    return { ...file, text: file.bytes.toString() };
  }

  /** What the link holds. The link itself has nothing that a page or a chat would take for markup. */
  async link() {
    const link = await new Viewer(this.page).link();
    expect(link).toMatch(/^[\w:/.#?=-]+$/);
    return JSON.parse(inflateSync(Buffer.from(link.split('.').at(-2) ?? '', 'base64url')).toString());
  }
}

test(`whatever is named ${NAME} is plain text on every screen and in every export`, async ({
  page,
}, info) => {
  test.slow();
  const walk = await new Walk(page).start();
  const select = (name: string) => page.getByRole('combobox', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const close = () => page.keyboard.press('Escape');

  // Before a change of screen, so that an earlier version has the name too.
  await type(page, '作戦の名前', NAME);

  await test.step('our robot and a rival', async () => {
    await walk.to('team');
    await type(page, '機体の名前', NAME);
    const { name, text } = await walk.saves('機体のメニュー', '機体を書き出す');
    expect([name, JSON.parse(text).name]).toEqual([`${STEM}.json`, NAME]);
    await button(page, '機体のメニュー').click();
    await page.getByRole('menuitem', { name: '保存した機体' }).click();
    await walk.sees(dialog);
    await close();
    await walk.to('team/rivals');
    await button(page, 'ライバルを加える').click();
    await type(page, 'チームの名前', NAME);
    await walk.to('team/advice');
    await walk.sees('.team-line');
  });

  const strategy = await test.step('Build, the library and the printed card', async () => {
    await walk.to('build');

    await field(page, 'メモ').fill(NAME);
    const file = await walk.saves('書き出す');
    expect([file.name, JSON.parse(file.text)]).toMatchObject([
      `${STEM}.json`,
      { name: NAME, robot: { name: NAME } },
    ]);
    expect((await walk.link()).strategy.name).toBe(NAME);

    await button(page, 'カードと決定木').click();
    await walk.sees(dialog.getByRole('heading'));
    for (const [view, part] of Object.entries({
      操縦者のカード: '.driver-card li',
      決定木: '.tree-action',
    })) {
      await dialog.getByRole('button', { name: view, exact: true }).click();
      await expect(dialog.locator(part).first()).toBeVisible();
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
      await walk.sees('.tree-card');
      await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    }
    await close();

    await button(page, '自分の作戦').click();
    for (const action of ['複製する', '以前の版']) {
      await button(page, `「${NAME}」の操作`).click();
      await page.getByRole('menuitem', { name: action }).click();
    }
    await walk.sees(dialog.last());
    await close();
    const zipped = Object.keys(unzipSync((await walk.saves('すべて書き出す')).bytes));
    expect(zipped.sort()).toEqual([`${STEM} のコピー.json`, `${STEM}.json`]);
    await button(page, `「${NAME} のコピー」の操作`).click();
    await page.getByRole('menuitem', { name: '削除する' }).click();
    await button(page, 'ごみ箱（1）').click();
    await walk.sees(dialog.last());
    await close();
    await close();
    return file.path;
  });

  await test.step('Match, its link and its GIF', async () => {
    await walk.to('match');
    const viewer = new Viewer(page);
    await viewer.ready();
    await walk.sees(select('赤の作戦'));
    expect((await walk.link()).red.name).toBe(NAME);
    await button(page, 'GIF に書き出す').click();
    for (const [name, value] of Object.entries({ 範囲: '5', 速さ: '10', 幅: '380' }))
      await select(name).selectOption(value);
    const { name, bytes } = await walk.saves('GIF を保存');
    expect(name).toContain(`${STEM} vs `);
    // The name is drawn as the command line draws it, and is nowhere in the file as text.
    const path = info.outputPath('cli.gif');
    const options = '--from 0 --seconds 5 --speed 10 --size 380 --lang ja'.split(' ');
    sakusen('gif', strategy, 'presets/03', '-o', path, ...options);
    expect([bytes.equals(readFileSync(path)), bytes.includes('onerror')]).toEqual([true, false]);
    await close();
  });

  await test.step('Evaluate and a search', async () => {
    await walk.to('evaluate');
    await expect(page.getByRole('region', { name: '評価のまとめ' })).toHaveAttribute('aria-busy', 'false', {
      timeout: 60_000,
    });
    await walk.sees('.evaluate');
    expect((await walk.saves('評価を CSV に書き出す')).name).toContain(STEM);

    await walk.to('trees/beat');
    await page.getByText('くわしい設定').click();
    await type(page, '試合の数', '500');
    await button(page, '探す').click();
    await expect(page.getByText('探索が終わりました')).toBeVisible({ timeout: 60_000 });
    await walk.sees('.trees');
    expect(JSON.stringify(JSON.parse((await walk.saves('書き出す')).text).notes)).toContain(NAME);
  });

  await test.step('a tournament and its players', async () => {
    await walk.to('tournament');
    await page.getByRole('checkbox', { name: NAME }).check();
    await type(page, '周回数', '1');
    await button(page, '大会を始める').click();
    await expect(page.getByText('終了', { exact: true })).toBeVisible({ timeout: 60_000 });
    const table = page.getByRole('region', { name: '対戦表', exact: true });
    await walk.sees(table);
    await table.getByRole('row').filter({ hasText: NAME }).last().getByRole('button').first().click();
    await walk.sees(dialog);
    await close();
    expect((await walk.saves('書き出す', '成績のまとめ')).text).toContain(NAME);
    const log = await walk.saves('書き出す', '対戦記録');
    const { players } = JSON.parse(sakusen('rate', log.path, '--json'));
    expect(players).toContainEqual(expect.objectContaining({ name: NAME, games: 16 }));

    await walk.to('tournament/log');
    await field(page, 'または、入力するか表から貼り付ける').fill(`赤,青,勝者\n${NAME},梅,1`);
    await button(page, '入力した記録で計算する').click();
    await walk.sees('td, th');
    await button(page, '名簿に記録する').click();
    await walk.to('tournament/players');
    await expect(field(page, `${NAME} の名前`)).toHaveValue(NAME);
    expect((await walk.saves('書き出す')).text).toContain(`\r\n1,${NAME},2016,`);
  });

  await test.step('a model, in Learn, in a block and in a bundle', async () => {
    await pickGame(page, 'connect-four');
    await walk.to('learn/models');
    await give(page, 'ファイルを開く', upload(`${NAME}.model`, readFileSync(sample('model-1-lines.model'))));
    const row = page.getByRole('region', { name: '自分のモデル' }).getByRole('listitem');
    await walk.sees(row);
    expect((await walk.saves(`「${NAME}」の操作`, '書き出す')).name).toBe(`${STEM}.csv`);
    await row.getByRole('button', { name: '考えを見る' }).click();
    await walk.sees('option:checked');
    await page.goBack();
    await row.getByRole('button', { name: '作戦に入れる' }).click();
    const block = page.locator('.blocklyDropdownField', { hasText: /<img\ssrc=x/ }).first();
    await block.click();
    await walk.sees('.blocklyMenuItem');
    await close();
    expect(JSON.parse((await walk.saves('書き出す')).text).models[0].name).toBe(NAME);
  });

  await test.step('Help, and a backup', async () => {
    await walk.to('help');
    const backups = await new Backups(page).open();
    const { bytes } = await backups.save();
    const body = gunzipSync(bytes.subarray(bytes.indexOf('\n') + 1));
    const { parts } = JSON.parse(body.subarray(0, body.indexOf('\n')).toString());
    expect(parts.strategies.map(({ entry }: { entry: { file: object } }) => entry.file)).toContainEqual(
      expect.objectContaining({ name: NAME }),
    );
    expect([parts.robots[0].entry.file.name, parts.models[0].name.ja]).toEqual([NAME, NAME]);
    await backups.restore(upload(NAME, NAME));
    await walk.sees(dialog.getByRole('alert'));
    await close();
  });

  expect(walk.alive).toEqual([]);
  const tabs = await page
    .locator('.shell-tabs a')
    .evaluateAll((links) => links.map((it) => it.getAttribute('href')));
  expect([...walk.screens]).toEqual(expect.arrayContaining(tabs.map((href) => href?.slice(2))));
  await expectInventoried(page);

  // The watch itself works.
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<b onerror></b>'));
  await expect.poll(() => walk.alive).toContain('<b onerror=""></b>');
});
