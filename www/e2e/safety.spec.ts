// Robots, players and models each have storage of their own. library.spec.ts tries that of strategies.

import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { downloaded, expect, test } from './fixtures';
import { button, field, fillStorage, give, plant, sample, stallWrites, type, upload } from './storage';

type Kind = {
  game: string;
  address: string;
  ready(page: Page): Locator;
  /** Stores the first thing of this kind, or another. */
  add(page: Page, name: '一' | '二' | '三'): Promise<void>;
  names(page: Page): Promise<string[]>;
  /** Whether an edit is noted at once, so that even an unfinished write is not lost. */
  hasJournal: boolean;
  full: string;
  exportUnsaved: string;
  /** Where damage goes, what then still opens, and the button that downloads it. */
  damage: { place: [string, string, string?]; survivors: string[]; download: string };
};

const MODELS = { 一: 'model-1-lines.model', 二: 'training-1.model', 三: 'model-1-policy.model' };

const ownModels = (page: Page) => page.getByRole('region', { name: '自分のモデル' }).getByRole('listitem');

async function showSavedRobots(page: Page) {
  await button(page, '機体のメニュー').click();
  await page.getByRole('menuitem', { name: '保存した機体' }).click();
}

const KINDS: Record<string, Kind> = {
  robots: {
    game: 'robocon',
    address: './#/team/robot',
    ready: (page) => field(page, '機体の名前'),
    async add(page, name) {
      if (name !== '一') {
        await showSavedRobots(page);
        await button(page, '新しい機体').click();
      }
      await type(page, '機体の名前', name);
    },
    async names(page) {
      await showSavedRobots(page);
      await expect(page.getByRole('dialog')).toBeVisible();
      const names = await page.locator('.library-name bdi').allTextContents();
      await page.keyboard.press('Escape');
      return names;
    },
    hasJournal: true,
    full: 'いっぱい',
    exportUnsaved: '未保存の作戦と機体を書き出す',
    damage: {
      place: ['sakusen-robots', 'strategies', 'broken'],
      survivors: ['一'],
      download: '壊れたデータをダウンロード',
    },
  },
  players: {
    game: 'robocon',
    address: './#/tournament/players',
    ready: (page) => field(page, '加える人の名前'),
    add: (page, name) => type(page, '加える人の名前', name),
    names: (page) =>
      page
        .getByRole('textbox', { name: / の名前$/ })
        .evaluateAll((fields) => fields.map((it) => (it as HTMLInputElement).value)),
    hasJournal: false,
    full: '名簿を保存できません',
    exportUnsaved: '書き出す',
    damage: { place: ['sakusen-players', 'players'], survivors: [], download: '書き出す' },
  },
  models: {
    game: 'connect-four',
    address: './#/learn/models',
    ready: (page) => button(page, 'ファイルを開く'),
    async add(page, name) {
      const buffer = readFileSync(sample(MODELS[name]));
      await give(page, 'ファイルを開く', upload(`${name}.model`, buffer));
    },
    names: (page) => ownModels(page).locator('.learn-model-name b').allTextContents(),
    hasJournal: false,
    full: 'モデルを保存できません',
    exportUnsaved: '未保存のモデルを書き出す',
    damage: {
      place: ['sakusen-models', 'cards'],
      survivors: ['復元したモデル'],
      download: '壊れたデータをダウンロード',
    },
  },
};

for (const [title, kind] of Object.entries(KINDS)) {
  const open = async (page: Page) => {
    await page.addInitScript((game) => localStorage.setItem('sakusen.game', game), kind.game);
    await page.goto(kind.address);
    await kind.ready(page).waitFor();
  };
  const reload = async (page: Page) => {
    await page.reload();
    await kind.ready(page).waitFor();
  };
  const expectNames = (page: Page, names: string[]) =>
    expect.poll(async () => (await kind.names(page)).sort()).toEqual(names.toSorted());

  test(`${title}: none is lost to a second tab, nor to its death during a write`, async ({
    page,
    context,
  }) => {
    const other = await context.newPage();
    await Promise.all([open(page), open(other)]);
    // The other tab does not hear of the first write, as when both write in the same instant.
    await page.evaluate(() => {
      BroadcastChannel.prototype.postMessage = () => {};
    });
    await kind.add(page, '一');
    await expectNames(page, ['一']);
    await kind.add(other, '二');
    await expectNames(page, ['一', '二']);

    await stallWrites(other);
    await kind.add(other, '三');
    await expect(other.locator('body[data-stalled]')).toBeAttached();
    // Web Storage reaches another tab a moment later.
    if (kind.hasJournal) await page.waitForFunction(() => JSON.stringify(localStorage).includes('三'));
    await other.close();
    await reload(page);
    await expectNames(page, kind.hasJournal ? ['一', '二', '三'] : ['一', '二']);
  });

  test(`${title}: full storage is said and outlasted, and damage is set aside`, async ({ page }) => {
    await open(page);
    const makeRoom = await fillStorage(page);
    await kind.add(page, '一');
    const notice = page.locator('.notice', { hasText: kind.full });
    const rescued = await downloaded(page, () =>
      notice.getByRole('button', { name: kind.exportUnsaved }).click(),
    );
    expect(rescued.name + rescued.bytes.toString()).toContain('一');
    await makeRoom();
    await notice.getByRole('button', { name: 'もう一度試す' }).click();
    await expect(notice).toHaveCount(0);
    await reload(page);
    await expectNames(page, ['一']);

    await plant(page, kind.damage.place, '一のかけら');
    await reload(page);
    const offer = page.locator('.notice').getByRole('button', { name: kind.damage.download });
    expect((await downloaded(page, () => offer.click())).bytes.toString()).toContain('一のかけら');
    await expectNames(page, kind.damage.survivors);
  });
}

test('two tabs that each change a setting keep both', async ({ page, context }) => {
  const other = await context.newPage();
  const choice = (tab: Page, name: string) => tab.getByRole('combobox', { name, exact: true });
  for (const tab of [page, other]) await tab.goto('./#/team/rules');
  await choice(page, '機体のばらつき').selectOption({ label: '±30%' });
  await expect(choice(other, '機体のばらつき')).toHaveValue('0.3');
  const [format] = await choice(other, '試合の形式').selectOption({ index: 1 });
  await expect(choice(page, '試合の形式')).toHaveValue(format ?? '');
  await expect(choice(page, '機体のばらつき')).toHaveValue('0.3');
});
