import type { Page } from '@playwright/test';
import { Editor, outline, strategy, under } from './editor';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

/** The only strategy in the browser's storage. */
function storedFile(page: Page): Promise<unknown> {
  return page.evaluate(async () => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('sakusen'));
    const [entry] = await done(database.transaction('strategies').objectStore('strategies').getAll());
    database.close();
    return entry?.file;
  });
}

const DECLARE = { do: 'declare' };
const REFILL = { do: 'refill_sakura', up_to: 6 };

test('blocks are added, changed and taken off', async ({ page }) => {
  const editor = await new Editor(page).start();

  await test.step('a menu at the edge of the editor is not cut off', async () => {
    const { x = 0, y = 0, width = 0 } = (await page.locator('.build-canvas').boundingBox()) ?? {};
    await page.mouse.click(x + width - 30, y + 100, { button: 'right' });
    await expect(page.getByRole('menuitem').first()).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
  });

  await test.step('a block dragged from its shelf joins the strategy, and is unused once pulled off', async () => {
    await editor.openBlocks([DECLARE]);
    await editor.drag(await editor.shelf('桜', 'do_robocon_refill_sakura'), await under(editor.hat));
    expect((await editor.exported()).blocks).toEqual([{ do: 'refill_sakura' }, DECLARE]);

    const declare = editor.blocks('do_robocon_declare');
    const fill = () =>
      declare
        .locator('> .blocklyPath')
        .first()
        .evaluate((path) => getComputedStyle(path).fill);
    const joined = await fill();
    await editor.drag(declare, { x: 600, y: 400 });
    await expect(page.getByText('つながっていないブロックが 1 か所')).toBeVisible();
    expect(await fill()).not.toBe(joined);
    const { blocks, editor: layout } = await editor.exported();
    expect(blocks).toEqual([{ do: 'refill_sakura' }]);
    expect(layout.loose).toMatchObject([{ blocks: [DECLARE] }]);

    await page.keyboard.press('Control+z');
    expect((await editor.exported()).blocks).toEqual([{ do: 'refill_sakura' }, DECLARE]);
  });

  await test.step('a number still being typed counts, and a wrong one stops export and play', async () => {
    await editor.openBlocks([REFILL]);
    await editor.refillsUpTo(6).click();
    await page.keyboard.insertText('４');
    expect((await editor.exported()).blocks).toEqual([{ ...REFILL, up_to: 4 }]);

    await editor.refillsUpTo(4).click();
    await page.keyboard.type('59');
    await editor.button('この作戦で試合する').click();
    await expect(page.getByRole('region', { name: '問題' })).toContainText('59');
    await expect(page).not.toHaveURL(/match/);
    await editor.button('元に戻す').click();
    await expect(editor.refillsUpTo(4)).toHaveCount(1);
  });

  await test.step('a quantity is chosen from its menu', async () => {
    await editor.openBlocks([{ if: ['elapsed', '>=', 5], then: [] }]);
    await editor.hat.getByText('経過時間').click();
    await page.getByRole('option', { name: '自分の手持ちの桜' }).click();
    await expect(editor.hat).toContainText('自分の手持ちの桜');
    expect((await editor.exported()).blocks[0].if).toEqual(['me.sakura', '>=', 5]);
  });

  await test.step('a block is added by keyboard alone', async () => {
    await editor.openBlocks([]);
    await page.getByRole('treeitem').first().focus();
    for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(editor.hat.locator('.blocklyBlock')).toHaveCount(1);
    expect((await editor.exported()).blocks).toHaveLength(1);
  });
});

test('an error stops play until it is mended from the list', async ({ page }) => {
  const editor = await new Editor(page).start();
  const padding = Array.from({ length: 30 }, (_, index) => ({
    if: ['elapsed', '>', 170 - index],
    then: [REFILL],
  }));
  await editor.openBlocks([DECLARE, ...padding]);
  const emptyIf = (await editor.shelf('条件', 'strategy_if')).nth(1);
  await editor.drag(emptyIf, await under(editor.hat));
  const problem = page.getByRole('button', { name: /条件が空です/ });
  await expect(problem).toBeVisible();

  await editor.button('この作戦で試合する').click();
  await expect(page).not.toHaveURL(/match/);
  await page.reload();
  await expect(problem).toBeVisible();

  const faulty = editor.blocks('has-error');
  const warning = faulty.locator('> .blocklyWarningIcon');
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, 1200);
  await expect(warning).not.toBeInViewport();
  await problem.click();
  await expect(warning).toBeInViewport();
  await expect(faulty).toHaveClass(/blocklySelected/);

  const socket = await faulty.locator('> .blocklyOutlinePath').boundingBox();
  await editor.drag(await editor.shelf('条件', 'strategy_comparison'), socket ?? { x: 0, y: 0 });
  await expect(problem).toBeHidden();
  expect((await editor.exported()).blocks[0]).toEqual({ if: ['elapsed', '>=', 1], then: [] });
  await editor.button('この作戦で試合する').click();
  await expect(page).toHaveURL(/#\/match/);
});

test('long, unsavable and reworded strategies stay whole', async ({ page, faults }) => {
  const editor = await new Editor(page).start();

  await test.step('blocks that cannot be saved are not called saved, and are not played', async () => {
    // Stray JSON may lie loose, but storage would take a strategy that holds it for damaged.
    await editor.openBlocks([], { editor: { loose: [{ y: 200, blocks: [7] }] } });
    await editor.drag(editor.blocks('strategy_unknown'), await under(editor.hat));
    const status = page.locator('.build-status');
    await expect(status).toHaveText('保存できていません');
    await editor.button('この作戦で試合する').click();
    await expect(page).not.toHaveURL(/match/);
    await editor.button('保存してある状態に戻す').click();
    await expect(status).toHaveText('保存済み');
    await expect(editor.hat.locator('.strategy_unknown')).toHaveCount(0);
    expect(faults.splice(0).join()).toContain('outline');
  });

  await test.step('a problem in the folded part of a long strategy unfolds it, and so does a click', async () => {
    const busy = Array.from({ length: 170 }, (_, index) => ({
      if: ['elapsed', '>', 170 - index],
      then: [REFILL],
    }));
    const blocks = [
      DECLARE,
      ...busy,
      ...Array(31).fill({ ...DECLARE, disabled: true }),
      { do: 'wait' },
      { do: 'retry' },
    ];
    await editor.openBlocks(blocks);
    await expect(editor.blocks('strategy_fold')).toHaveCount(2);
    await page.getByRole('region', { name: '問題' }).getByRole('button').last().click();
    await expect(editor.blocks('do_robocon_retry')).toHaveClass(/blocklySelected/);
    await editor
      .blocks('strategy_fold')
      .locator('> .blocklyPath')
      .first()
      .click({ position: { x: 5, y: 15 } });
    await expect(editor.blocks('strategy_fold')).toHaveCount(0);

    // An edit has the editor write the whole strategy anew from its blocks.
    await page.getByRole('region', { name: '問題' }).getByRole('button').last().click();
    await page.keyboard.press('Delete');
    await expect(editor.blocks('do_robocon_retry')).toHaveCount(0);
    expect((await editor.exported()).blocks).toEqual(blocks.slice(0, -1));
  });

  await test.step('switching language rewords the blocks and keeps the work and its undo', async () => {
    await editor.openBlocks([{ if: ['elapsed', '>=', 170], then: [REFILL] }]);
    await expect(editor.hat).toContainText('もし');
    await expectAccessible(page);
    await editor.button('English').click();
    await expect(editor.hat).toContainText(/if.*170.*then|if.*then.*170/);
    await editor.button('Undo').click();
    // The strategy of the step before.
    await expect(editor.hat).toContainText('declare');
    await editor.button('Presets').click();
    await expectAccessible(page);
  });
});

test('the work is there after a reload, and undo covers an edit and an open', async ({ page }) => {
  const editor = await new Editor(page).start();
  await expect(editor.name).toHaveValue('飛び最速');
  await editor.refillsUpTo(6).first().click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  await expect(editor.name).toHaveValue('飛び最速・改');

  await editor.button('見本').click();
  await page.getByRole('dialog').getByRole('listitem').nth(1).click();
  await expect(editor.name).not.toHaveValue(/飛び最速/);
  await editor.button('元に戻す').click();
  await expect(editor.refillsUpTo(3)).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect(editor.refillsUpTo(3)).toHaveCount(0);
  await page.keyboard.press('Control+Shift+z');
  await page.getByRole('textbox', { name: 'メモ' }).fill('3 本ずつ運ぶ');

  await page.reload();
  await expect(editor.refillsUpTo(3)).toHaveCount(1);
  await expect(page.getByRole('textbox', { name: 'メモ' })).toHaveValue('3 本ずつ運ぶ');
});

test('typed text is kept', async ({ page }) => {
  const editor = await new Editor(page).start();

  await test.step('what is typed is stored without Enter or any sign of leaving, and Escape takes it back', async () => {
    await editor.openBlocks([{ ...REFILL, comment: 'あ' }]);
    const stored = () => storedFile(page);

    await editor.name.fill('改名');
    await expect.poll(stored).toMatchObject({ name: '改名' });
    await page.keyboard.press('Escape');
    await expect.poll(stored).toMatchObject({ name: '試し' });

    await editor.refillsUpTo(6).click();
    await page.keyboard.type('2');
    await expect.poll(stored).toMatchObject({ blocks: [{ up_to: 2 }] });
    await page.keyboard.press('Escape');
    await expect.poll(stored).toMatchObject({ blocks: [{ up_to: 6 }] });

    await page.locator('.blocklyCommentIcon').click();
    const comment = page.locator('.blocklyTextarea');
    await comment.fill('あとで');
    await comment.dispatchEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true });
    await expect(comment).toBeFocused();
    await expect.poll(stored).toMatchObject({ blocks: [{ comment: 'あとで' }] });
  });

  await test.step('a field that waits for Enter is committed by a reload, and by the end of its dialog', async () => {
    await editor.button('自分の作戦').click();
    // The Escape that ends Japanese input is not the dialog's.
    const composing = { key: 'Escape', isComposing: true, cancelable: true };
    const isHeard = (dialog: Element, key: object) => dialog.dispatchEvent(new KeyboardEvent('keydown', key));
    expect(await page.getByRole('dialog').evaluate(isHeard, composing)).toBe(false);
    await page.keyboard.press('Escape');
    for (const [name, leave] of [
      ['再読み込み', () => page.reload()],
      ['画面の移動', () => page.evaluate(() => location.assign('#/help')).then(() => page.goBack())],
    ] as const) {
      await editor.button('自分の作戦').click();
      await page.getByRole('button', { name: /」の操作/ }).click();
      await page.getByRole('menuitem', { name: '名前を変える' }).click();
      await page.getByRole('textbox', { name: '新しい名前' }).fill(name);
      await leave();
      await expect(page.locator('.build-name')).toHaveValue(name);
    }
  });
});

test('blocks have their menus and their keys', async ({ page }) => {
  const editor = await new Editor(page).start();

  await test.step('the Enter that confirms Japanese input confirms nothing else', async () => {
    const composing = { key: 'Enter', isComposing: true, bubbles: true };
    await editor.name.fill('さくせん');
    await editor.name.dispatchEvent('keydown', composing);
    await editor.name.press('Escape');
    await expect(editor.name).toHaveValue('飛び最速');

    await page.locator('.blocklySvg .blocklyNumberField').first().click();
    const input = page.locator('.blocklyHtmlInput');
    await input.dispatchEvent('keydown', composing);
    await expect(input).toBeVisible();
    await input.press('Enter');
    await expect(input).toBeHidden();
  });

  await test.step('no key copies or deletes the top block', async () => {
    await editor.openBlocks([DECLARE]);
    await editor.hat.getByText('上にあるものほど優先').click();
    for (const key of ['d', 'Control+c', 'Control+x', 'x', 'Delete']) await page.keyboard.press(key);
    await editor.drag(editor.hat, { x: 20, y: 300 });
    await expect(editor.hat).toHaveCount(1);
    expect((await editor.exported()).blocks).toEqual([DECLARE]);
  });

  await test.step('a blank strategy says how to begin, and a block’s menu duplicates and deletes it', async () => {
    await editor.openBlocks([]);
    const hint = page.getByText('左の棚を押し');
    await expect(hint).toBeVisible();
    await editor.drag((await editor.shelf('条件', 'strategy_if')).first(), await under(editor.hat));
    await expect(hint).toBeHidden();
    const { x, y } = await outline(editor.blocks('strategy_if'));
    await page.mouse.click(x + 5, y + 14, { button: 'right' });
    await expect(page.getByRole('menuitem', { name: '複製する' })).toBeVisible();
    await page.getByRole('menuitem', { name: /^ブロックを削除/ }).click();
    await expect(hint).toBeVisible();
  });

  await test.step('the menu of a block comments on it, disables it and adds an else', async () => {
    const always = [1, '<', 2];
    await editor.openBlocks([{ if: { all: [always, always] }, then: [] }]);
    const choose = async (name: string) => {
      const { x, y } = await outline(editor.blocks('strategy_if'));
      await page.mouse.click(x + 5, y + 14, { button: 'right' });
      await page.getByRole('menuitem', { name }).click();
    };
    await choose('「でなければ」を付ける');
    await page.getByLabel('条件を減らす', { exact: true }).click();
    await choose('コメントを追加');
    await page.locator('.blocklyCommentIcon').click();
    await page.locator('.blocklyTextarea').fill('あとで試す');
    await page.mouse.click(800, 600);
    await choose('ブロックを無効にする');
    expect((await editor.exported()).blocks).toEqual([
      { if: { all: [always] }, then: [], else: [], disabled: true, comment: 'あとで試す' },
    ]);
  });
});

test("a strategy's link opens beside the user's work", async ({ page }) => {
  const editor = await new Editor(page).start();
  await editor.openBlocks([REFILL]);
  await editor.button('リンク').click();
  const field = page.getByRole('textbox', { name: 'リンク' });
  await expect(field).toHaveValue(/link=/);
  const link = await field.inputValue();
  await page.keyboard.press('Escape');
  await editor.openFile('mine.json', JSON.stringify(strategy([DECLARE])));
  await expect(editor.name).toHaveValue('mine');

  await page.goto(link);
  await expect(editor.name).toHaveValue('試し');
  expect((await editor.exported()).blocks).toEqual([REFILL]);
  await editor.button('自分の作戦').click();
  await expect(page.getByRole('dialog').getByText('mine', { exact: true })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tapped block joins the first gap or the end, and its menu leads to its help', async ({ page }) => {
    const editor = await new Editor(page).start();
    await editor.button('見本').tap();
    await expect(page.locator('.build-presets > li')).toHaveCount(36);
    await editor.button('白紙から作る').tap();
    for (const [shelf, type, nth] of [
      ['桜', 'do_robocon_declare', 0],
      ['条件', 'strategy_if', 1],
      ['条件', 'question_robocon', 0],
      ['雑草', 'do_robocon_retry', 0],
      ['値', 'strategy_number', 0],
    ] as const) {
      await (await editor.shelf(shelf, type)).nth(nth).tap({ position: { x: 14, y: 10 } });
      await expect(page.locator(`.blocklySvg .${type}.blocklySelected`)).toBeInViewport();
    }
    await expect(page.getByText('灰色のブロックは使われません', { exact: true })).toBeInViewport();
    await editor.button('そのほかの操作').tap();
    const file = await downloaded(page, () => page.getByRole('menuitem', { name: '書き出す' }).tap());
    expect(JSON.parse(file.bytes.toString()).blocks).toEqual([
      DECLARE,
      { if: ['me.full_bloom', '>=', 1], then: [{ do: 'retry' }] },
    ]);

    await editor.blocks('do_robocon_retry').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'このブロックの説明' }).tap();
    await expect(page.locator('#help-retry')).toBeInViewport();
  });

  test('a swipe that starts on a block scrolls, and only a held block moves', async ({ page }) => {
    const editor = await new Editor(page).start();
    const screen = await page.context().newCDPSession(page);
    /** The touches carry their own times, so that a slow machine holds nothing by accident. */
    async function swipe(from: { x: number; y: number }, down: number, heldSeconds = 0) {
      const start = Date.now() / 1000 - 1;
      const touch = (type: 'touchStart' | 'touchMove', part: number, after: number) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          timestamp: start + after,
          touchPoints: [{ x: from.x + 10, y: from.y + 12 + down * part }],
        });
      await Promise.all([
        touch('touchStart', 0, 0),
        ...[0.3, 0.6, 1].map((part) => touch('touchMove', part, heldSeconds + part / 10)),
        screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ]);
    }
    const status = page.locator('.build-status');
    const block = editor.blocks('do_robocon_refill_sakura').first();
    const before = await outline(block);
    await swipe(before, -60);
    await expect.poll(async () => (await outline(block)).y).toBeCloseTo(before.y - 60, -1);

    await page.getByRole('treeitem', { name: '条件', exact: true }).click();
    const onShelf = page.locator('.blocklyFlyout .question_robocon');
    const shelved = await outline(onShelf);
    await swipe(shelved, -60);
    await expect.poll(async () => (await outline(onShelf)).y).toBeLessThan(shelved.y);
    await page.keyboard.press('Escape');
    await expect(status).toHaveAttribute('data-status', 'untouched');

    await swipe(await outline(block), 150, 0.5);
    await expect(status).toHaveAttribute('data-status', 'saved');
  });

  test('a finger changes a number and drags a block', async ({ page }) => {
    const editor = await new Editor(page).start();
    await editor.refillsUpTo(6).first().tap();
    await editor.button('3').tap();
    await expect(editor.refillsUpTo(3)).toHaveCount(1);

    await page.getByRole('treeitem', { name: '条件', exact: true }).tap();
    const from = await outline(page.locator('.blocklyFlyout .strategy_if').nth(1));
    const to = await under(editor.hat);
    const screen = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove', { x, y }: { x: number; y: number }) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 8, y: y + 14 }] });
    await touch('touchStart', from);
    for (const point of [{ ...from, x: from.x + 40 }, { ...to, x: to.x + 10 }, to])
      await touch('touchMove', point);
    // A finger that leaves while moving is a fling, and the browser swallows the tap that follows one.
    await page.waitForTimeout(300);
    await touch('touchMove', { ...to, x: to.x + 1 });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    await page.getByRole('button', { name: /問題・メモ/ }).tap();
    await expect(page.getByRole('button', { name: /条件が空です/ })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page);
  });
});
