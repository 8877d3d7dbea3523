import { expect, test } from 'vitest';
import type { StrategyFile } from '../../base/core';
import { memoryStorage, Profile, waiting } from '../../testing/tabs';

const filesOf = (entries: { file: StrategyFile }[]) => entries.map(({ file }) => file);

test('a preset joins the library at its first edit, with the original as an earlier version', async () => {
  const tab = await new Profile().tab();
  expect([tab.open.value.file, tab.status.value, tab.entries.value]).toEqual([waiting(0), 'untouched', []]);
  const edited = waiting(1);
  tab.edit(edited);
  expect(tab.status.value).toBe('saving');
  await tab.save();
  expect(tab.status.value).toBe('saved');
  expect(tab.open.value.file).toBe(edited);
  expect(filesOf(await tab.earlier(tab.open.value.id))).toEqual([waiting(0)]);
});

test('a draft with an empty condition is saved like any other', async () => {
  const profile = new Profile();
  const draft = { ...waiting(0), blocks: [{ if: null, then: [] }] } as StrategyFile;
  const tab = await profile.tab();
  tab.edit(draft);
  await tab.save();
  expect((await profile.tab()).open.value.file).toEqual(draft);
});

test('opening a preset or a file overwrites nothing, and undo leads back across them', async () => {
  const tab = await new Profile().tab();
  tab.edit(waiting(1));
  const mine = tab.open.value;
  tab.start(waiting(2));
  const preset = tab.open.value;
  tab.add(waiting(3));
  tab.restore(preset);
  expect(tab.status.value).toBe('untouched');
  tab.restore(mine);
  await tab.save();
  expect(tab.open.value).toBe(mine);
  expect(filesOf(tab.entries.value)).toEqual(expect.arrayContaining([waiting(1), waiting(3)]));
  expect(tab.entries.value).toHaveLength(2);
});

test('undo is saved', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.edit(waiting(1));
  const step = tab.open.value;
  tab.edit(waiting(2));
  tab.restore(step);
  await tab.save();
  expect((await profile.tab()).open.value).toEqual(step);
});

test('each tab comes back to its own strategy after a reload, even an unedited preset', async () => {
  const profile = new Profile();
  const [first, second] = [memoryStorage(), memoryStorage()];
  (await profile.tab(first)).start(waiting(1));
  const other = await profile.tab(second);
  other.edit(waiting(2));
  await other.save();
  expect((await profile.tab(first)).open.value.file).toEqual(waiting(1));
  expect((await profile.tab(second)).open.value.file).toEqual(waiting(2));
});

test('each game has its own strategies and its own open one', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.edit(waiting(1));
  profile.game.value = 'janken';
  expect([tab.open.value.file, tab.entries.value]).toEqual([waiting(0, 'janken'), []]);
  tab.edit(waiting(2, 'janken'));
  profile.game.value = 'robocon';
  expect([tab.open.value.file, filesOf(tab.entries.value)]).toEqual([waiting(1), [waiting(1)]]);
});

test('a pause or a milestone leaves an earlier version, and quick edits do not', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.edit(waiting(1));
  tab.edit(waiting(2));
  profile.clock += 61_000;
  tab.edit(waiting(3));
  tab.edit(waiting(4));
  tab.markMilestone();
  tab.edit(waiting(5));
  expect(filesOf(await tab.earlier(tab.open.value.id))).toEqual([waiting(4), waiting(2), waiting(0)]);
});

test('going back to an earlier version keeps the one that it replaces', async () => {
  const tab = await new Profile().tab();
  tab.edit(waiting(1));
  tab.replace(tab.open.value.id, waiting(0));
  expect(tab.open.value.file).toEqual(waiting(0));
  expect(filesOf(await tab.earlier(tab.open.value.id))).toEqual([waiting(1), waiting(0)]);
});

test('renaming the open strategy shows in the editor', async () => {
  const tab = await new Profile().tab();
  tab.edit(waiting(1));
  tab.rename(tab.open.value.id, '本番用');
  expect(tab.open.value.file).toEqual({ ...waiting(1), name: '本番用' });
});

test('a deleted strategy waits in the trash until that is emptied, earlier versions and all', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.edit(waiting(1));
  const { id } = tab.open.value;
  tab.insert(waiting(2));
  tab.setTrashed(id, true);
  await tab.save();
  expect(tab.open.value.file).toEqual(waiting(2));
  expect(filesOf((await profile.tab()).trash.value)).toEqual([waiting(1)]);
  await tab.emptyTrash();
  expect(tab.trash.value).toEqual([]);
  expect(await profile.stored('strategies')).toMatchObject([{ file: waiting(2) }]);
  expect(await profile.stored('earlier')).toEqual([]);
});

test('an edit still counts after the clock is put back', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.edit(waiting(1));
  profile.clock -= 3_600_000;
  tab.edit(waiting(2));
  await tab.save();
  expect((await profile.tab()).open.value.file).toEqual(waiting(2));
});

test('a restore opens the strategy that was last worked on, unless one of the user’s own is open', async () => {
  const old = new Profile();
  const source = await old.tab();
  for (const seconds of [1, 2, 3]) {
    old.clock += 1000;
    source.add(waiting(seconds));
  }
  source.setTrashed(source.open.value.id, true);
  const backup = await source.lineages(() => {});

  const [fresh, busy] = [await new Profile().tab(), await new Profile().tab()];
  expect(fresh.open.value.file).toEqual(waiting(0));
  busy.edit(waiting(9));
  for (const tab of [fresh, busy]) await tab.merge(backup);
  expect([fresh.open.value.file, busy.open.value.file]).toEqual([waiting(2), waiting(9)]);
});
