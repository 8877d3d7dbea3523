import { signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import type { TournamentPlayed, TournamentRequest } from '../core';
import type { Form } from './setup';

const SHELF = 'entries';

/** All that a tournament began with. `model` is the version of the simulation. */
export type Beginning = { model: number; request: TournamentRequest; database: string | null; form: Form };

export type Kept = Beginning & { id: string; played: TournamentPlayed[] };

/**
 * One game's latest tournament in IndexedDB, so that it outlives the page. Its beginning is under
 * `[game]`, and each batch of results under `[game, the number of one of them]`.
 */
export class Journal {
  /** Set when storage is full or forbidden, or holds another tab's tournament. */
  readonly unsaved = signal(false);
  #connection: Promise<IDBPDatabase> | undefined;

  constructor(private readonly game: string) {}

  /** Null if there is none, or none that can be read. */
  async read(): Promise<Kept | null> {
    try {
      const [beginning, ...batches] = await (await this.#connect()).getAll(SHELF, this.#everything());
      return beginning?.id ? { ...beginning, played: batches.flatMap((batch) => JSON.parse(batch)) } : null;
    } catch {
      return null;
    }
  }

  /** Keeps a new tournament in place of the last. */
  begin(id: string, beginning: Beginning): Promise<void> {
    return this.#write(async (connection) => {
      const { store, done } = connection.transaction(SHELF, 'readwrite');
      await Promise.all([
        store.delete(this.#everything()),
        store.put({ ...beginning, id }, [this.game]),
        done,
      ]);
      this.unsaved.value = false;
    });
  }

  /** Adds results to the tournament `id`, unless another has taken its place. */
  add(id: string, played: TournamentPlayed[]): Promise<void> {
    return this.#write(async (connection) => {
      const { store, done } = connection.transaction(SHELF, 'readwrite');
      done.catch(() => {});
      if ((await store.get([this.game]))?.id !== id) throw new Error('another tournament is kept');
      await Promise.all([store.put(JSON.stringify(played), [this.game, played[0]?.number ?? -1]), done]);
    });
  }

  async #write(change: (connection: IDBPDatabase) => Promise<void>): Promise<void> {
    try {
      await change(await this.#connect());
    } catch {
      this.unsaved.value = true;
    }
  }

  /** One for all, so that writes keep their order. */
  #connect(): Promise<IDBPDatabase> {
    this.#connection ??= openDB('sakusen-tournaments', 1, {
      upgrade: (database) => database.createObjectStore(SHELF),
    });
    return this.#connection;
  }

  #everything(): IDBKeyRange {
    return IDBKeyRange.bound([this.game], [this.game, Infinity]);
  }
}
