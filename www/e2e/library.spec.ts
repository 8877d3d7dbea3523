import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { nameOf } from '../src/base/i18n';
import { downloaded, expect, expectAccessible, test } from './fixtures';

const nameField = (page: Page) => page.getByRole('textbox', { name: '作戦の名前' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.getByRole('dialog', { name: '自分の作戦' }).locator('.library-name bdi');

async function callIt(page: Page, name: string) {
  await nameField(page).fill(name);
  await nameField(page).press('Enter');
}

async function startWith(page: Page, name: string) {
  await page.goto('./');
  await callIt(page, name);
  await expect(page.getByText('保存済み')).toBeVisible();
}

async function act(page: Page, strategy: string, action: string) {
  await button(page, `「${strategy}」の操作`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('strategies are duplicated, renamed, deleted and put back, and all that outlives a reload', async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  await startWith(page, '本番');
  await button(page, '自分の作戦').click();
  await act(page, '本番', '複製する');
  await act(page, '本番 のコピー', '名前を変える');
  const field = page.getByRole('textbox', { name: '新しい名前' });
  await field.fill(markup);
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field).toBeFocused();
  await field.press('Enter');
  await expect(rows(page)).toHaveText([markup, '本番']);
  await act(page, '本番', '削除する');
  await expect(rows(page)).toHaveText([markup]);
  await expectAccessible(page);

  await page.reload();
  await expect(nameField(page)).toHaveValue(markup);
  await button(page, '自分の作戦').click();
  await button(page, 'ごみ箱（1）').click();
  await button(page, 'ごみ箱から出す').click();
  await page.keyboard.press('Escape');
  await expect(rows(page)).toHaveText(['本番', markup]);
  const { bytes } = await downloaded(page, () => button(page, 'すべて書き出す').click());
  const files = Object.entries(unzipSync(bytes)).map(([file, text]) => [
    file,
    nameOf(JSON.parse(strFromU8(text)), 'ja'),
  ]);
  expect(files).toEqual([
    ['本番.json', '本番'],
    ['_img src=x onerror=alert(1)_.json', markup],
  ]);
});

test('an earlier version shows how it differs, and comes back into the editor', async ({ page }) => {
  await startWith(page, '本番');
  await page.locator('.blocklyField:visible', { hasText: /^6$/ }).first().click();
  await page.keyboard.type('4');
  await page.keyboard.press('Enter');
  await button(page, '自分の作戦').click();
  await act(page, '本番', '以前の版');
  await expect(page.locator('.library-removed')).toHaveText('−サイコロを 4 以上にする');
  await expect(page.locator('.library-added')).toHaveText('+サイコロを 6 以上にする');
  await expectAccessible(page);
  await button(page, 'この版に戻す').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.blocklyField:visible', { hasText: /^4$/ })).toHaveCount(0);
  await expect(nameField(page)).toHaveValue('本番');
});

test('an edit is found after its tab is closed before the database heard of it', async ({
  page,
  context,
}) => {
  await startWith(page, '前');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => new Promise(() => {}) as never;
  });
  await callIt(page, '後');
  await expect(page.getByText('保存しています')).toBeVisible();
  await page.close();
  const next = await context.newPage();
  await next.goto('./');
  await expect(nameField(next)).toHaveValue('後');
});

test('two tabs on one strategy follow each other', async ({ page, context }) => {
  await startWith(page, '一');
  const other = await context.newPage();
  await other.goto('./');
  await expect(nameField(other)).toHaveValue('一');
  await callIt(other, '二');
  await expect(nameField(page)).toHaveValue('二');
  await callIt(page, '三');
  await expect(nameField(other)).toHaveValue('三');
});

test('full storage is said, the work can be exported, and it is saved once there is room', async ({
  page,
  context,
}) => {
  await page.goto('./');
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await callIt(page, '大事');
  await expect(page.getByRole('alert')).toContainText('いっぱい');
  await expectAccessible(page);
  const { name } = await downloaded(page, () => button(page, '未保存の作戦を書き出す').click());
  expect(name).toBe('大事.json');
  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'もう一度試す').click();
  await expect(page.getByText('保存済み')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('with storage forbidden the app says so and still works', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('保存できません');
  await callIt(page, '大事');
  const { bytes } = await downloaded(page, () => button(page, '未保存の作戦を書き出す').click());
  expect(bytes.toString()).toContain('大事');
});

test('damaged data is set aside for download, and the rest opens', async ({ page }) => {
  await startWith(page, '無事');
  await page.evaluate(
    () =>
      new Promise((planted) => {
        const opening = indexedDB.open('sakusen');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('strategies', 'readwrite');
          writing.objectStore('strategies').put('{"name":"壊れ', 'broken');
          writing.oncomplete = () => planted(null);
        };
      }),
  );
  await page.reload();
  await expect(nameField(page)).toHaveValue('無事');
  const { bytes } = await downloaded(page, () => button(page, '壊れたデータをダウンロード').click());
  expect(JSON.parse(bytes.toString())).toEqual([
    { from: 'strategies', key: 'broken', value: '{"name":"壊れ' },
  ]);
  await button(page, 'ブラウザから消す').click();
  await expect(page.getByText('壊れていて読めません')).toBeHidden();
});

test('a saved strategy or a file can be the opponent, and a bad file changes nothing', async ({ page }) => {
  await startWith(page, '控え');
  await page.getByRole('link', { name: '試合する', exact: true }).click();
  const blue = page.getByRole('combobox', { name: '青の作戦' });
  const pickFile = async (name: string, text: string) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      blue.selectOption('ファイルから選ぶ…'),
    ]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  const fileWith = (block: string) =>
    `{"format": "sakusen-strategy", "version": 1, "game": "robocon",\n"blocks": [{"do": "${block}"}]}`;

  await blue.selectOption({ label: '控え' });
  await pickFile('先輩.json', fileWith('declair'));
  await expect(page.getByRole('dialog')).toContainText(/先輩\.json.*declare.*2 行目.*blocks\[0\]/);
  await page.keyboard.press('Escape');
  await expect(blue.locator(':checked')).toHaveText('控え');
  await pickFile('先輩.json', fileWith('declare'));
  await expect(blue.locator(':checked')).toHaveText('先輩');
});
