import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sakusen } from './cli';
import { Editor } from './editor';
import { downloaded, expect, test } from './fixtures';
import { Viewer } from './viewer';

const SHIPPED = 'models/tic-tac-toe-alphazero.model';
const NAME = '<b>線</b>';

let model: { id: string; bytes: Buffer };

test.beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'sakusen-'));
  const path = join(folder, 'lines.csv');
  sakusen('train', 'connect-four', '--learner', 'lines', '--games', '200', '-o', path);
  model = { id: JSON.parse(sakusen('show', path, '--json')).id, bytes: readFileSync(path) };
  rmSync(folder, { recursive: true });
});

async function build(page: Page): Promise<Editor> {
  const editor = await new Editor(page).start();
  await page.getByRole('combobox', { name: 'ゲーム' }).selectOption('connect-four');
  await expect(page.getByRole('treeitem', { name: '学習', exact: true })).toBeVisible();
  return editor;
}

const strategy = (blocks: unknown[]) =>
  JSON.stringify({ format: 'sakusen-strategy', version: 1, game: 'connect-four', name: '試し', blocks });

test('a missing model is told at its block, opening it mends that, and the export plays alone', async ({
  page,
}) => {
  const editor = await build(page);
  await editor.openFile('試し.json', strategy([{ do: 'learned_mcts', model: model.id, positions: 50 }]));
  const block = editor.blocks('do_connect-four_learned_mcts');
  await expect(block).toContainText('見つからないモデル');
  await expect(page.locator('#build-details')).toContainText(`モデル ${model.id} がありません`);

  await editor.openFile(`${NAME}.csv`, model.bytes);
  await expect(block).toContainText(NAME);
  await expect(editor.name).toHaveValue('試し');
  await expect(page.locator('.live-rate').first()).toContainText('%');

  await page.reload();
  await expect(block).toContainText(NAME);
  const { path, bytes } = await downloaded(page, () => editor.button('書き出す').click());
  expect(JSON.parse(bytes.toString()).models).toMatchObject([{ id: model.id, name: NAME }]);
  await editor.button('この作戦で試合する').click();
  const viewer = new Viewer(page);
  await viewer.ready();
  await expect(viewer.hash).toHaveText(
    JSON.parse(sakusen('duel-json', path, 'connect-four/02', '--json')).hash,
  );
});

test('Evaluate takes a missing model out of an exported strategy, and then plays', async ({ page }) => {
  const editor = await build(page);
  await editor.openFile('線.csv', model.bytes);
  await expect(editor.name).toHaveValue('線');
  const { bytes } = await downloaded(page, () => editor.button('書き出す').click());
  await page.goto('./#/learn/models');
  await page.getByRole('button', { name: '「線」の操作' }).click();
  await page.getByRole('menuitem', { name: '削除する' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '削除する' }).click();

  await page.goto('./#/evaluate');
  const chooser = page.waitForEvent('filechooser');
  await editor.button('モデルのファイルを開く').click();
  await (await chooser).setFiles({ name: '線.json', mimeType: 'application/json', buffer: bytes });
  await expect(page.locator('.evaluate-mean').first()).toContainText('%');
});

test('a link says that it lacks the model, and the exported file brings it', async ({ page }) => {
  const editor = await build(page);
  await editor.openFile('線.csv', model.bytes);
  await expect(editor.name).toHaveValue('線');
  const field = editor.blocks('do_connect-four_alpha_beta').locator('> .blocklyDropdownField');
  await field.click();
  await expect(page.locator('.blocklyMenuItem').filter({ hasText: /^(リーチと中央|線)$/ })).toHaveCount(2);
  await page.keyboard.press('Escape');
  const { bytes } = await downloaded(page, () => editor.button('書き出す').click());
  await editor.button('この作戦で試合する').click();
  const viewer = new Viewer(page);
  await viewer.ready();
  const hash = await viewer.hash.innerText();
  await viewer.button('リンク').click();
  await expect(page.getByRole('dialog')).toContainText('モデル「線」はリンクに入りません');
  await page.keyboard.press('Escape');
  const link = await viewer.link();

  // As on another computer.
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('sakusen-models').onsuccess = done)),
  );
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('dialog')).toContainText(
    /リンクには学習したモデルが入りません.*blocks\[0\]\.evaluator/s,
  );
  await page.keyboard.press('Escape');
  await (await editor.start()).openFile('もらった.json', bytes);
  await expect(field).toHaveText(/線/);
  // Only then is the model stored.
  await expect(page.getByText('を開きました')).toBeVisible();
  await viewer.start(link);
  await expect(viewer.hash).toHaveText(hash);
});

test('a shipped model is fetched only when it plays, and a failure is told at its block', async ({
  page,
  faults,
}) => {
  const fetched: string[] = [];
  let online = false;
  await page.route(/\.(model|csv)$/, (route) => {
    fetched.push(route.request().url());
    return online ? route.continue() : route.fulfill({ status: 503 });
  });
  await new Editor(page).start();
  await page.getByRole('combobox', { name: 'ゲーム' }).selectOption('tic-tac-toe');
  await expect(page.locator('.live-rate').first()).toContainText('%');
  const viewer = await new Viewer(page).start();
  expect(fetched).toEqual([]);

  const player = JSON.parse(sakusen('show', SHIPPED, '--json'));
  const file = { format: 'sakusen-strategy', game: player.game, blocks: player.blocks };
  await viewer.give('学習.json', file, () => viewer.select('青の作戦').selectOption('browse'));
  await expect(page.getByText(/ネットワークを確かめて/)).toBeVisible();
  await expect(page.getByText('blocks[0].model')).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining('503')]);

  online = true;
  await page.getByRole('button', { name: 'もう一度試す' }).click();
  await viewer.ready();
  const native = JSON.parse(sakusen('duel-json', 'tic-tac-toe/01', SHIPPED, '--json'));
  await expect(viewer.hash).toHaveText(native.hash);
  expect(fetched).toHaveLength(2);
});
