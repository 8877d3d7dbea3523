import 'fake-indexeddb/auto';
import '../testing/core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import type { StrategyFile } from '../core';
import { lang, nameOf } from '../i18n';
import { library } from '../library';
import { readStrategy } from '../library/files';
import { presets } from '../shell/game';
import { Workbench } from './workbench';

const preset = (index: number) => presets.value[index]?.file as StrategyFile;
const fileOf = (json: unknown) => new File([JSON.stringify(json)], '作戦.json');
let bench: Workbench;

function setBlocks(blocks: unknown[]) {
  bench.edit({ ...bench.file.value, blocks } as StrategyFile);
}

beforeEach(() => {
  lang.value = 'ja';
  library.start(preset(0));
  bench = new Workbench();
});
afterEach(() => bench.dispose());

test("each edit of a preset makes the user's own copy, named once and unlike the others", () => {
  expect(library.status.value).toBe('untouched');
  setBlocks([]);
  setBlocks(preset(1).blocks);
  expect(nameOf(bench.file.value)).toBe(`${nameOf(preset(0))}・改`);
  expect(library.entries.value.find(({ id }) => id === library.open.value.id)?.file).toBe(bench.file.value);
  library.start(preset(0));
  setBlocks([]);
  expect(bench.file.value.name).toEqual({
    ja: `${nameOf(preset(0))}・改 (2)`,
    en: `${nameOf(preset(0), 'en')} (my version) (2)`,
  });
});

test('a name that the user gives to a preset is used as it is, and an empty one is left out', () => {
  bench.set('name', '私の');
  expect(bench.file.value.name).toBe('私の');
  bench.set('name', '');
  expect(bench.file.value).not.toHaveProperty('name');
});

test('undo and redo go through edits, presets and files alike', async () => {
  const seen = [bench.file.value];
  for (const change of [
    () => setBlocks([]),
    () => bench.set('robot', 'robots/standard'),
    () => library.start(preset(1)),
    () => bench.open(fileOf({ ...preset(1), name: 'もらった' })),
  ]) {
    await change();
    seen.push(bench.file.value);
  }
  expect(new Set(seen).size).toBe(5);
  for (const earlier of seen.toReversed().slice(1)) {
    bench.undo();
    expect(bench.file.value).toBe(earlier);
  }
  for (const later of seen.slice(1)) {
    bench.redo();
    expect(bench.file.value).toBe(later);
  }
});

test('typing notes is one step, and keeps their other language', () => {
  bench.set('notes', { ja: 'あ', en: 'a' });
  bench.typeNotes('あい');
  bench.typeNotes('あいう');
  expect(bench.file.value.notes).toEqual({ ja: 'あいう', en: 'a' });
  bench.undo();
  expect(bench.file.value.notes).toEqual({ ja: 'あ', en: 'a' });
});

test('a file that cannot be read leaves the work and what can be redone', async () => {
  setBlocks([]);
  bench.undo();
  expect(await bench.open(fileOf({ ...preset(0), nmae: '打ち間違い' }))).toBe(false);
  expect(bench.failure.value?.title.ja).toContain('作戦.json');
  expect(bench.failure.value?.problems[0]?.path).toBe('nmae');
  expect(bench.file.value).toBe(preset(0));
  bench.redo();
  expect(bench.file.value.blocks).toEqual([]);
});

test('an error stops export but not saving', async () => {
  setBlocks([{ if: null, then: [] }]);
  expect(bench.firstError.value?.path).toBe('blocks[0].if');
  expect(library.entries.value.map(({ file }) => file)).toContain(bench.file.value);
  expect(await bench.export()).toBe(false);
  expect(bench.failure.value?.problems[0]?.path).toBe('blocks[0].if');
});

test.each([
  ['blocks[0].if', { if: null, then: [] }],
  ['blocks[0].up_to', { do: 'refill_sakura', up_to: 9 }],
  ['blocks[0].up_to', { do: 'refill_sakura', up_to: '' }],
  ['blocks[0].do', { do: 'fly' }],
])('a draft with an error at %s opens with that problem, but is no opponent', async (path, block) => {
  const draft = { ...preset(0), blocks: [block], editor: { x: 5, y: 5, loose: [] } };
  expect(await bench.open(fileOf(draft))).toBe(true);
  expect(bench.file.value).toEqual(draft);
  expect(bench.firstError.value?.path).toBe(path);
  await expect(readStrategy(fileOf(draft), bench.game)).rejects.toMatchObject({ problems: [{ path }] });
});

test.each([
  ['no list of blocks', { blocks: 7 }],
  ['a block that storage would take for damage', { blocks: [7] }],
  ['a newer version', { version: 99, blocks: [{ do: 'fly' }] }],
  ['another game', { game: 'janken', robot: undefined, blocks: [{ do: 'fly' }] }],
  ['more blocks than could be drawn', { blocks: Array(30_000).fill({}) }],
])('a file with %s does not open as a draft', async (_, change) => {
  expect(await bench.open(fileOf({ ...preset(0), ...change }))).toBe(false);
  expect(bench.file.value).toBe(preset(0));
});

test('a name that is longer than can be typed opens whole', async () => {
  const name = '桜'.repeat(5000);
  await bench.open(fileOf({ ...preset(0), name }));
  setBlocks([]);
  expect(bench.file.value.name).toBe(name);
});
