import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { plainText } from '../../base/storage/trouble';
import { Profile, waiting } from '../../testing/tabs';
import { Store } from './store';

afterEach(() => {
  vi.restoreAllMocks();
});

function fillStorage(method: 'put' | 'add' = 'put') {
  return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('no room', 'QuotaExceededError');
  });
}

async function twoTabsOnOneStrategy() {
  const profile = new Profile();
  const first = await profile.tab();
  first.edit(waiting(1));
  await first.save();
  return { profile, first, second: await profile.tab(), id: first.open.value.id };
}

test('an edit survives a tab that dies before the database answers', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  const hung = vi.spyOn(Store.prototype, 'save').mockReturnValue(new Promise(() => {}));
  tab.edit(waiting(1));
  await vi.waitFor(() => expect(hung).toHaveBeenCalled());
  tab.edit(waiting(2));
  hung.mockRestore();
  expect((await profile.tab()).open.value.file).toEqual(waiting(2));
  expect(await profile.stored('strategies')).toMatchObject([{ file: waiting(2) }]);
  expect(profile.local.length).toBe(1);
});

test('a second tab follows the first, and undo there keeps the first tab’s work', async () => {
  const { first, second, id } = await twoTabsOnOneStrategy();
  second.edit(waiting(2));
  const step = second.open.value;
  await second.save();
  await first.refresh();
  first.edit(waiting(3));
  await first.save();
  await second.refresh();
  expect(second.open.value.file).toEqual(waiting(3));
  second.restore(step);
  expect((await second.earlier(id))[0]?.file).toEqual(waiting(3));
});

test.each(['earlier', 'later'])(
  'of two edits at once the later stands, when the %s is stored first',
  async (order) => {
    const { profile, first, second, id } = await twoTabsOnOneStrategy();
    const edits = [
      { tab: first, at: profile.clock + 10, file: waiting(2) },
      { tab: second, at: profile.clock + 20, file: waiting(3) },
    ];
    for (const { tab, at, file } of order === 'earlier' ? edits : edits.toReversed()) {
      profile.clock = at;
      tab.edit(file);
    }
    await Promise.all([first.save(), second.save()]);
    await Promise.all([first.refresh(), second.refresh()]);
    expect([first.open.value.file, second.open.value.file]).toEqual([waiting(3), waiting(3)]);
    expect((await first.earlier(id)).filter(({ rival }) => rival)).toMatchObject([{ file: waiting(2) }]);
    expect(profile.clashes).toBe(1);
  },
);

test('editing a strategy that another tab erased brings it back', async () => {
  const { profile, first, second, id } = await twoTabsOnOneStrategy();
  expect(second.open.value.id).toBe(id);
  first.setTrashed(id, true);
  await first.emptyTrash();
  await second.refresh();
  expect([second.open.value.file, second.status.value]).toEqual([waiting(1), 'untouched']);
  second.edit(waiting(2));
  await second.save();
  expect((await profile.tab()).entries.value).toMatchObject([{ id, file: waiting(2) }]);
});

test('full storage is said, harms nothing saved, and the work is stored once there is room', async () => {
  const { profile, first } = await twoTabsOnOneStrategy();
  const full = fillStorage();
  first.edit(waiting(2));
  await first.save();
  expect([first.trouble.value, first.status.value, first.open.value.file]).toEqual([
    'full',
    'unsaved',
    waiting(2),
  ]);
  expect(await profile.stored('strategies')).toMatchObject([{ file: waiting(1) }]);
  full.mockRestore();
  await first.save();
  expect([first.trouble.value, first.status.value]).toEqual([null, 'saved']);
  expect(await profile.stored('strategies')).toMatchObject([{ file: waiting(2) }]);
});

test('with all storage forbidden the library says so and works in memory', async () => {
  const forbid = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  vi.spyOn(indexedDB, 'open').mockImplementation(forbid);
  const profile = new Profile();
  profile.local = new Proxy(profile.local, { get: forbid });
  const tab = await profile.tab(profile.local);
  expect(tab.trouble.value).toBe('forbidden');
  tab.edit(waiting(1));
  tab.add(waiting(2));
  await tab.save();
  expect([tab.entries.value.length, tab.unsaved.value.length, tab.status.value]).toEqual([2, 2, 'unsaved']);
});

const ENTRY = { version: 1, id: 'old', updated: 1_800_000_000_000, writer: 'tab', trashed: false };

test('a record as the first version stored it still opens', async () => {
  const profile = new Profile();
  await profile.tab();
  await profile.plant('strategies', 'old', { ...ENTRY, file: waiting(7) });
  expect((await profile.tab()).open.value).toEqual({ id: 'old', file: waiting(7) });
});

test.each([
  ['text', '{"version":1,"id":"ol'],
  ['nothing', null],
  ['no file', ENTRY],
  ['blocks that are no list', { ...ENTRY, file: { ...waiting(1), blocks: 3 } }],
  ['a hole among the blocks', { ...ENTRY, file: { ...waiting(1), blocks: [{ if: null, then: [null] }] } }],
  ['a name that is no text', { ...ENTRY, file: { ...waiting(1), name: { ja: 3 } } }],
  ['a date that is none', { ...ENTRY, updated: 1e99, file: waiting(1) }],
])('a record with %s is set aside as it is, and the others open', async (_, value) => {
  const { profile } = await twoTabsOnOneStrategy();
  await profile.plant('strategies', 'old', value);
  await profile.tab();
  const tab = await profile.tab();
  expect(tab.entries.value).toMatchObject([{ file: waiting(1) }]);
  expect(tab.damaged.value).toEqual([{ from: 'strategies', key: 'old', value }]);
  await tab.discardDamaged();
  expect(tab.damaged.value).toEqual([]);
});

test('saving over a record that was damaged meanwhile sets it aside first', async () => {
  const { profile, first, id } = await twoTabsOnOneStrategy();
  await profile.plant('strategies', id, 'garbled');
  first.edit(waiting(2));
  await first.save();
  expect([first.damaged.value[0]?.value, first.status.value]).toEqual(['garbled', 'saved']);
});

test('damage that there is no room to move stays in place and is still offered', async () => {
  const { profile } = await twoTabsOnOneStrategy();
  await profile.plant('strategies', 'old', 'garbled');
  fillStorage('add');
  expect((await profile.tab()).damaged.value).toMatchObject([{ value: 'garbled' }]);
  expect(await profile.stored('strategies')).toContain('garbled');
});

test('a journal entry that was cut off is set aside', async () => {
  const profile = new Profile();
  profile.local.setItem('sakusen.journal.a.b', '{"version":1,"ent');
  expect((await profile.tab()).damaged.value).toEqual([
    { from: 'journal', key: 'a.b', value: '{"version":1,"ent' },
  ]);
});

test('the download of damaged data holds even what JSON cannot', () => {
  const value: Record<string, unknown> = { big: 7n, bytes: new Uint8Array([1, 2]).buffer };
  value.self = value;
  expect(JSON.parse(plainText([{ from: 'strategies', key: 'a', value }]))).toEqual([
    { from: 'strategies', key: 'a', value: { big: '7', bytes: [1, 2], self: '(itself)' } },
  ]);
});

test('a record of a newer app is neither damaged nor overwritten', async () => {
  const { profile, first, id } = await twoTabsOnOneStrategy();
  await profile.plant('strategies', id, { version: 2 });
  first.edit(waiting(2));
  await first.save();
  expect([first.trouble.value, first.hasNewer.value, first.damaged.value]).toEqual(['outdated', true, []]);
  expect(await profile.stored('strategies')).toEqual([{ version: 2 }]);
});

test('an old tab lets a newer app upgrade, and leaves its edits in the journal', async () => {
  const { profile, first } = await twoTabsOnOneStrategy();
  (await openDB(profile.database, 2)).close();
  first.edit(waiting(2));
  await first.save();
  expect(first.trouble.value).toBe('outdated');
  expect((await profile.tab()).open.value.file).toEqual(waiting(2));
});
