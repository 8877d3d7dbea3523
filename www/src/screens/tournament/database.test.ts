import '../../testing/core';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database';

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
});

const add = (database: Database, name: string, rating = 2000) => database.change({ add: { name, rating } });
const bytes = (text: string) => new TextEncoder().encode(text);

async function stored(game = 'game'): Promise<string[]> {
  const database = new Database(game);
  await database.load();
  return database.content.value.players.map(({ name, rating }) => `${name} ${rating}`);
}

test('two tabs that change the players at once both have their way', async () => {
  await Promise.all(['A', 'B'].map((name) => add(new Database('game'), name)));
  expect([await stored(), await stored('other')]).toEqual([['A 2000', 'B 2000'], []]);
});

test('a refused change or import leaves the players as they were', async () => {
  const database = new Database('game');
  await add(database, 'A');
  await expect(add(database, 'a')).rejects.toHaveProperty('problems');
  await expect(database.import(bytes('id,display_name,rating\n1,B,high'))).rejects.toMatchObject({
    problems: [{ line: 2 }],
  });
  await expect(database.import(bytes(''))).rejects.toHaveProperty('problems');
  expect([await stored(), database.unsaved.value]).toEqual([['A 2000'], false]);
});

test('undo takes back a change, but never a later one with it', async () => {
  const database = new Database('game');
  const undoFirst = await add(database, 'A');
  const undoImport = await database.import(bytes('name;rating\nB;1500'));
  await expect(undoFirst()).rejects.toHaveProperty('problems');
  await undoImport();
  expect(await stored()).toEqual(['A 2000']);
});

test('damaged text is set aside, not overwritten', async () => {
  const database = new Database('game');
  await database.load();
  await (await openDB('sakusen-players')).put('players', 'rubbish', 'game');
  await add(database, 'A');
  expect([await stored(), database.damaged.value]).toEqual([['A 2000'], ['rubbish']]);
});

test('without storage the players live in the page, and bury nothing when it returns', async () => {
  await add(new Database('game'), 'Old');
  const [storage, database] = [indexedDB, new Database('game')];
  vi.stubGlobal('indexedDB', undefined);
  await add(database, 'A');
  expect(database.unsaved.value).toBe(true);
  vi.stubGlobal('indexedDB', storage);
  await add(database, 'B');
  expect([await stored(), database.unsaved.value]).toEqual([['A 2000', 'B 2000'], false]);
  expect(database.damaged.value.join()).toContain('Old');
});
