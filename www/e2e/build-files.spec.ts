import { readFileSync } from 'node:fs';
import { games, initSync } from '../src/generated/sakusen_small.js';
import { StrategyMaker } from '../src/testing/strategies';
import { Editor, strategy } from './editor';
import { downloaded, expect, test } from './fixtures';

initSync({ module: readFileSync(new URL('../src/generated/sakusen_small_bg.wasm', import.meta.url)) });

const BAD_FILES: [name: string, contents: string | Buffer, says: RegExp][] = [
  ['cut.json', '{\n  "format": "sakusen-strategy",\n  "blocks": [', /3 行目/],
  ['typo.json', JSON.stringify(strategy([], { nmae: '打ち間違い' })), /nmae.*name/s],
  ['newer.json', JSON.stringify(strategy([], { version: 99 })), /新しい/],
  ['huge.json', Buffer.alloc(9_000_000, ' '), /2 MB/],
  ['package.json', '{ "name": "something else" }', /format/],
  ['robot.json', '{ "format": "sakusen-robot", "version": 1 }', /機体のファイル/],
  ['picture.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /JSON|テキスト/],
];

test('a file with faults opens as far as it can', async ({ page }) => {
  const editor = await new Editor(page).start();

  await test.step('a draft that was exported with an error opens, with its problem listed', async () => {
    await editor.openBlocks([{ if: null, then: [] }]);
    await editor.button('自分の作戦').click();
    const { bytes } = await downloaded(page, () => editor.button('すべて書き出す').click());
    await editor.button('新しい作戦').click();
    await editor.openFile('draft.json', bytes);
    await expect(editor.name).toHaveValue('試し');
    await expect(page.getByRole('button', { name: /条件が空です/ })).toBeVisible();
  });

  await test.step('a bad file is explained, and the work and its history stay', async () => {
    await editor.openBlocks([{ do: 'declare' }]);
    await editor.name.fill('やり直す前');
    await editor.name.press('Enter');
    await editor.button('元に戻す').click();

    for (const [name, contents, says] of BAD_FILES) {
      await editor.openFile(name, contents);
      await expect(page.getByRole('dialog', { name: `「${name}」を開けません` })).toContainText(says);
      await page.keyboard.press('Escape');
    }
    expect(await editor.exported()).toEqual(strategy([{ do: 'declare' }], { name: '試し' }));
    await editor.button('やり直す').click();
    await expect(editor.name).toHaveValue('やり直す前');
  });
});

test('a file opens by drop and by paste, and a copied block pastes in another tab', async ({
  page,
  context,
}) => {
  const editor = await new Editor(page).start();
  const named = (name: string) => JSON.stringify(strategy([{ do: 'declare' }], { name }));
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.json'));
    return transfer;
  }, named('落とした'));
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('ここにドロップ')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(editor.name).toHaveValue('落とした');

  await context.grantPermissions(['clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), named('貼った'));
  const declare = editor.blocks('do_robocon_declare');
  await declare.click();
  await page.keyboard.press('Control+v');
  await expect(editor.name).toHaveValue('貼った');

  await declare.click();
  await page.keyboard.press('Control+c');
  await page.getByRole('link', { name: '使い方' }).first().click();
  await expect(declare).toBeHidden();
  await page.goBack();
  await expect(declare).toBeVisible();
  await page.keyboard.press('Control+v');
  await expect(declare).toHaveCount(2);
  await expect(page.locator('.blocklyBlockCanvas > .do_robocon_declare.blocklySelected')).toBeVisible();

  const tab = await context.newPage();
  const other = await new Editor(tab).start();
  await other.openBlocks([]);
  await tab.keyboard.press('Control+v');
  expect((await other.exported()).editor.loose).toMatchObject([{ blocks: [{ do: 'declare' }] }]);
});

test('the longest and the deepest strategy go through the editor unchanged', async ({ page }) => {
  test.slow();
  const [catalogue] = games();
  if (!catalogue) throw new Error('the core has no games');
  const editor = await new Editor(page).start();
  for (const extreme of ['deepest', 'longest'] as const) {
    const file = { ...new StrategyMaker(catalogue, 7)[extreme](), name: '試し' };
    await editor.openBlocks(file.blocks, file);

    // Moving the hat has the editor write the whole strategy anew from its blocks.
    await editor.drag(editor.hat, { x: 300, y: 250 });
    const { editor: layout, ...rest } = await editor.exported();
    expect(layout.x).toBeGreaterThan(100);
    expect(rest).toEqual(file);
  }
});
