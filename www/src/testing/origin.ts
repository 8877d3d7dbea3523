import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { DATABASES } from '../base/storage/inventory';
import type { WebStorage } from '../base/storage/webStorage';
import { memoryStorage } from './tabs';

/** All that a browser stores for one origin. A store is a list of its keys with their values. */
export type Stored = {
  databases: Record<string, Record<string, [IDBValidKey, unknown][]>>;
  local: Record<string, string>;
  session: Record<string, string>;
};

/** A frozen sample's bytes. */
export function sample(name: string): Uint8Array<ArrayBuffer> {
  const bytes = readFileSync(new URL(`../../../tests/frozen/samples/${name}`, import.meta.url));
  return new Uint8Array(name.endsWith('.zlib') ? inflateSync(bytes) : bytes);
}

export const sampleText = (name: string) =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(sample(name));

/** A frozen sample of browser storage, which names other samples where it holds their bytes. */
export function frozenStorage(name = 'browser-1.json'): Stored {
  return JSON.parse(sampleText(name), (_, value) => {
    if (value?.$set) return new Set(value.$set);
    if (value?.$blob) return new Blob([sample(value.$blob)]);
    return value?.$bytes ? sample(value.$bytes) : value;
  });
}

/** Starts the app's modules anew on an origin that holds `stored`. Those of the last origin are then void. */
export async function openOrigin({ databases = {}, local = {}, session = {} }: Partial<Stored> = {}) {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  // A real one would reach the origins before this one.
  vi.stubGlobal(
    'BroadcastChannel',
    class extends EventTarget {
      postMessage() {}
    },
  );
  for (const [name, items] of Object.entries({ localStorage: local, sessionStorage: session })) {
    const storage = memoryStorage();
    for (const [key, text] of Object.entries(items)) storage.setItem(key, text);
    vi.stubGlobal(name, storage);
  }
  for (const [name, stores] of Object.entries(databases)) await plant(name, stores);

  await import('./core');
  const { library, ownRobots } = await import('../shared/library');
  const { modelLibrary } = await import('../shared/models');
  modelLibrary.entries.subscribe(() => {});
  await Promise.all([library.load(), ownRobots.load(), modelLibrary.refresh()]);
  return {
    library,
    ownRobots,
    modelLibrary,
    ...(await import('../base/core')),
    ...(await import('../shell/backup/backup')),
    ...(await import('../shared/game')),
    ...(await import('../shared/team')),
    ...(await import('../screens/tournament/database')),
    ...(await import('../screens/tournament/journal')),
    ...(await import('../screens/tournament/typed')),
    ...(await import('../screens/tournament/form')),
    ...(await import('../screens/match/handPlayed')),
    ...(await import('../screens/match/drill/progress')),
    searches: (await import('../shared/search/stored')).searches,
    trainings: (await import('../screens/learn/train/stored')).trainings,
  };
}

export type Origin = Awaited<ReturnType<typeof openOrigin>>;

async function plant(name: string, stores: Stored['databases'][string]): Promise<void> {
  const database = await openDB(name, 1, {
    upgrade(fresh) {
      for (const store of Object.keys(DATABASES[name] ?? stores))
        fresh.createObjectStore(store, { autoIncrement: store === 'damaged' });
    },
  });
  for (const [store, records] of Object.entries(stores))
    for (const [key, value] of records) await database.put(store, value, key);
  database.close();
}

/** What the present origin holds, without its empty stores. */
export async function storedNow(): Promise<Stored> {
  const databases: Stored['databases'] = {};
  for (const { name = '' } of await indexedDB.databases()) {
    const database = await openDB(name);
    for (const store of database.objectStoreNames) {
      const [keys, values] = [await database.getAllKeys(store), await database.getAll(store)];
      if (keys.length > 0)
        databases[name] = { ...databases[name], [store]: keys.map((key, at) => [key, values[at]]) };
    }
    database.close();
  }
  const itemsOf = (storage: WebStorage) =>
    Object.fromEntries(
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '').map((key) => [
        key,
        storage.getItem(key) ?? '',
      ]),
    );
  return { databases, local: itemsOf(localStorage), session: itemsOf(sessionStorage) };
}
