import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { driving, Profile, waiting } from '../../testing/tabs';

const entry = (id: string, file: unknown) => ({
  version: 1,
  id,
  file,
  updated: 1,
  writer: 'old',
  trashed: false,
});

test('storage from before there were robots keeps its strategies, its journal and its open one', async () => {
  const profile = new Profile();
  const old = await openDB(profile.database, 1, {
    upgrade(database) {
      for (const store of ['strategies', 'earlier']) database.createObjectStore(store);
      database.createObjectStore('damaged', { autoIncrement: true });
    },
  });
  await old.put('strategies', entry('a', waiting(1)), 'a');
  const change = { version: 1, entry: entry('b', waiting(2)), base: null, earlier: [] };
  profile.local.setItem('sakusen.journal.old.b', JSON.stringify(change));
  profile.local.setItem('sakusen.open.robocon', '{"id":"b"}');

  const robots = await profile.robots();
  robots.edit(driving(2));
  await robots.save();
  const strategies = await profile.tab();
  expect(strategies.entries.value.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(strategies.open.value).toEqual({ id: 'b', file: waiting(2) });
  expect([strategies.damaged.value, robots.damaged.value]).toEqual([[], []]);
  // An older app that is still open in another tab goes on working, and meets no robot.
  expect(await old.count('strategies')).toBe(2);
  old.close();
  expect((await profile.robots()).open.value.file).toEqual(driving(2));
});

test('a robot’s edit is in the journal at once, and leaves an earlier version', async () => {
  const profile = new Profile();
  const robots = await profile.robots();
  robots.edit(driving(2));
  const { id } = robots.open.value;
  const keys = Array.from({ length: profile.local.length }, (_, at) => profile.local.key(at));
  expect(keys.filter((key) => key?.includes('journal'))).toEqual([
    expect.stringMatching(/^sakusen\.robots\./),
  ]);
  expect((await robots.earlier(id)).map(({ file }) => file)).toEqual([driving(1)]);
});

test('what is no robot is set aside from the robots, untouched', async () => {
  const profile = new Profile();
  await profile.robots();
  const database = await openDB(`${profile.database}-robots`);
  await database.put('strategies', entry('a', waiting(1)), 'a');
  database.close();
  const robots = await profile.robots();
  expect(robots.entries.value).toEqual([]);
  expect(robots.damaged.value.map(({ value }) => value)).toEqual([entry('a', waiting(1))]);
});
