import 'fake-indexeddb/auto';
import '../../testing/core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import type { StrategyFile } from '../../base/core';
import { lang, nameOf } from '../../base/i18n';
import { presets } from '../../shared/game';
import { library } from '../../shared/library';
import { readStrategy } from '../../shared/library/files';
import { BuildState } from './state';

const preset = (index: number) => presets.value[index]?.file as StrategyFile;
const fileOf = (json: unknown) => new File([JSON.stringify(json)], '作戦.json');
let build: BuildState;

function setBlocks(blocks: unknown[]) {
  build.edit({ ...build.file.value, blocks } as StrategyFile);
}

beforeEach(() => {
  lang.value = 'ja';
  library.start(preset(0));
  build = new BuildState();
});
afterEach(() => build.dispose());

test("each edit of a preset makes the user's own copy, named once and unlike the others", () => {
  expect(library.status.value).toBe('untouched');
  setBlocks([]);
  setBlocks(preset(1).blocks);
  expect(nameOf(build.file.value)).toBe(`${nameOf(preset(0))}・改`);
  expect(library.entries.value.find(({ id }) => id === library.open.value.id)?.file).toBe(build.file.value);
  library.start(preset(0));
  setBlocks([]);
  expect(build.file.value.name).toEqual({
    ja: `${nameOf(preset(0))}・改 (2)`,
    en: `${nameOf(preset(0), 'en')} (my version) (2)`,
  });
});

test('a name that the user gives to a preset is used as it is, and an empty one is left out', () => {
  build.set('name', '私の');
  expect(build.file.value.name).toBe('私の');
  build.set('name', '');
  expect(build.file.value).not.toHaveProperty('name');
});

test('undo and redo go through edits, presets and files alike', async () => {
  const seen = [build.file.value];
  for (const change of [
    () => setBlocks([]),
    () => build.set('robot', 'robots/standard'),
    () => library.start(preset(1)),
    () => build.open(fileOf({ ...preset(1), name: 'もらった' })),
  ]) {
    await change();
    seen.push(build.file.value);
  }
  expect(new Set(seen).size).toBe(5);
  for (const earlier of seen.toReversed().slice(1)) {
    build.undo();
    expect(build.file.value).toBe(earlier);
  }
  for (const later of seen.slice(1)) {
    build.redo();
    expect(build.file.value).toBe(later);
  }
});

test('typing notes is one step, and keeps their other language', () => {
  build.set('notes', { ja: 'あ', en: 'a' });
  build.typeNotes('あい');
  build.typeNotes('あいう');
  expect(build.file.value.notes).toEqual({ ja: 'あいう', en: 'a' });
  build.undo();
  expect(build.file.value.notes).toEqual({ ja: 'あ', en: 'a' });
});

test('a file that cannot be read leaves the work and what can be redone', async () => {
  setBlocks([]);
  build.undo();
  expect(await build.open(fileOf({ ...preset(0), nmae: '打ち間違い' }))).toBe(false);
  expect(build.failure.value?.title.ja).toContain('作戦.json');
  expect(build.failure.value?.problems[0]?.path).toBe('nmae');
  expect(build.file.value).toBe(preset(0));
  build.redo();
  expect(build.file.value.blocks).toEqual([]);
});

test('an error stops export but not saving', async () => {
  setBlocks([{ if: null, then: [] }]);
  expect(build.firstError.value?.path).toBe('blocks[0].if');
  expect(library.entries.value.map(({ file }) => file)).toContain(build.file.value);
  expect(await build.export()).toBe(false);
  expect(build.failure.value?.problems[0]?.path).toBe('blocks[0].if');
});

test.each([
  ['blocks[0].if', { if: null, then: [] }],
  ['blocks[0].up_to', { do: 'refill_sakura', up_to: 9 }],
  ['blocks[0].up_to', { do: 'refill_sakura', up_to: '' }],
  ['blocks[0].do', { do: 'fly' }],
])('a draft with an error at %s opens with that problem, but is no opponent', async (path, block) => {
  const draft = { ...preset(0), blocks: [block], editor: { x: 5, y: 5, loose: [] } };
  expect(await build.open(fileOf(draft))).toBe(true);
  expect(build.file.value).toEqual(draft);
  expect(build.firstError.value?.path).toBe(path);
  await expect(readStrategy(fileOf(draft), build.game)).rejects.toMatchObject({ problems: [{ path }] });
});

test.each([
  ['no list of blocks', { blocks: 7 }],
  ['a block that storage would take for damage', { blocks: [7] }],
  ['a newer version', { version: 99, blocks: [{ do: 'fly' }] }],
  ['another game', { game: 'janken', robot: undefined, blocks: [{ do: 'fly' }] }],
  ['more blocks than could be drawn', { blocks: Array(30_000).fill({}) }],
])('a file with %s does not open as a draft', async (_, change) => {
  expect(await build.open(fileOf({ ...preset(0), ...change }))).toBe(false);
  expect(build.file.value).toBe(preset(0));
});

test('a name that is longer than can be typed opens whole', async () => {
  const name = '桜'.repeat(5000);
  await build.open(fileOf({ ...preset(0), name }));
  setBlocks([]);
  expect(build.file.value.name).toBe(name);
});
