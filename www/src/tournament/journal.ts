import { signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import type { TournamentPlayed, TournamentRequest } from '../core';
import type { Reading } from '../library/records';
import type { Form } from './setup';

const SHELF = 'entries';

/** The shape of a stored tournament. One that states none has shape 1. */
export const JOURNAL_VERSION = 1;

/** All that a tournament began with. `model` is the version of the simulation. */
export type Beginning = { model: number; request: TournamentRequest; database: string | null; form: Form };

export type Kept = Beginning & { id: string; played: TournamentPlayed[] };

/** Whether `stored` has the outline of a tournament. The core checks its request and its results. */
export function checkKept(stored: unknown): Reading<Kept> {
  const { version = 1, ...kept } = Object(stored);
  if (version > JOURNAL_VERSION) return 'newer';
  const hasParts = [kept.request, kept.form].every((part) => typeof part === 'object' && part !== null);
  const isWhole = typeof kept.id === 'string' && hasParts && Array.isArray(kept.played);
  return version === JOURNAL_VERSION && isWhole ? kept : 'damaged';
}

/**
 * One game's latest tournament in IndexedDB, so that it outlives the page. Its beginning is under
 * `[game]`, and each batch of results under `[game, the number of one of them]`.
 */
export class Journal {
  /** Set when storage is full or forbidden, or holds another tab's tournament. */
  readonly unsaved = signal(false);
  #connection: Promise<IDBPDatabase> | undefined;

  constructor(private readonly game: string) {}

  /** Null if there is none, or none that can be read, of which `miss` is told. */
  async read(miss?: (reason: unknown) => void): Promise<Kept | null> {
    try {
      const [beginning, ...batches] = await (await this.#connect()).getAll(SHELF, this.#everything());
      if (beginning === undefined) return null;
      const kept = checkKept({ ...beginning, played: batches.flatMap((batch) => JSON.parse(batch)) });
      if (typeof kept === 'object') return kept;
      miss?.(kept);
    } catch (error) {
      miss?.(error);
    }
    return null;
  }

  /** Keeps a backup's tournament if none is here, and says what was. Rejects if storage refuses. */
  async fill({ played, ...beginning }: Kept): Promise<'empty' | 'same' | 'other'> {
    const { store, done } = (await this.#connect()).transaction(SHELF, 'readwrite');
    done.catch(() => {});
    if ((await store.count(this.#everything())) > 0)
      return (await store.get([this.game]))?.id === beginning.id ? 'same' : 'other';
    await store.add({ ...beginning, version: JOURNAL_VERSION }, [this.game]);
    if (played[0]) await store.add(JSON.stringify(played), [this.game, played[0].number]);
    await done;
    return 'empty';
  }

  /** Keeps a new tournament in place of the last. */
  begin(id: string, beginning: Beginning): Promise<void> {
    return this.#write(async (connection) => {
      const { store, done } = connection.transaction(SHELF, 'readwrite');
      done.catch(() => {});
      if (checkKept(await store.get([this.game])) === 'newer')
        throw new Error('a newer app’s tournament is kept');
      await Promise.all([
        store.delete(this.#everything()),
        store.put({ ...beginning, id, version: JOURNAL_VERSION }, [this.game]),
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
      // An old tab must never hold up a newer app's upgrade.
      blocking: () => void this.#connection?.then((database) => database.close()),
    });
    return this.#connection;
  }

  #everything(): IDBKeyRange {
    return IDBKeyRange.bound([this.game], [this.game, Infinity]);
  }
}
