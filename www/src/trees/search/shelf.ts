import { openDB } from 'idb';
import type { SearchRequest } from '../../core';

/** A search as it is stored. The core checks both the request and the checkpoint when it goes on. */
export type Kept = { request: SearchRequest; checkpoint: string; running: boolean };

/** Where one search is kept. Either call rejects if storage is full or forbidden. */
export type Shelf = { read(): Promise<Kept | undefined>; write(kept: Kept): Promise<unknown> };

const STORE = 'searches';

/** Has a database of its own: a checkpoint can be made again, and must never endanger the library. */
export function shelfFor(key: string): Shelf {
  let opened: ReturnType<typeof openDB> | undefined;
  const database = () => {
    opened ??= openDB('sakusen-searches', 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) });
    return opened;
  };
  return {
    read: async () => (await database()).get(STORE, key),
    write: async (kept) => (await database()).put(STORE, kept, key),
  };
}
