import { signal } from '@preact/signals';
import type { TournamentPlayed, TournamentRequest } from '../../base/core';
import { parseJson } from '../../base/json';
import { IndexedDb, type Writing } from '../../base/storage/indexedDb';
import type { Reading } from '../../base/storage/trouble';

const STORE = 'entries';
const indexedDb = new IndexedDb('sakusen-tournaments', [STORE]);

/** The shape of a stored tournament. One that states none has shape 1. */
export const JOURNAL_VERSION = 1;

/** All that a tournament began with. `model` is the version of the simulation. */
export type Beginning = {
  id: string;
  model: number;
  request: TournamentRequest;
  database: string | null;
  isDemonstration?: boolean;
  /** The setup, where it is not among the drafts. */
  form?: Record<string, unknown>;
};

export type Kept = Beginning & { played: TournamentPlayed[] };

type Owed = { id: string; opening?: { beginning: Beginning; replaces?: string }; played: TournamentPlayed[] };

/** Whether `stored` has the outline of a tournament. The core checks its request and its results. */
export function checkKept(stored: unknown): Reading<Kept> {
  const { version = 1, ...kept } = Object(stored);
  if (version > JOURNAL_VERSION) return 'newer';
  const hasParts = [kept.request, kept.form ?? {}].every((part) => typeof part === 'object' && part !== null);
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
  /** What storage has yet to take of this page's tournament. */
  #owed: Owed | undefined;
  #saving = Promise.resolve();

  constructor(private readonly game: string) {}

  /** Null if there is none, or none that can be read, of which `miss` is told. */
  async read(miss?: (reason: unknown) => void): Promise<Kept | null> {
    try {
      const [beginning, ...batches] = await (await indexedDb.connect()).getAll(STORE, this.#everything());
      if (beginning === undefined) return null;
      const kept = checkKept({ ...beginning, played: batches.flatMap((batch) => JSON.parse(batch)) });
      if (typeof kept === 'object') return kept;
      miss?.(kept);
    } catch (error) {
      miss?.(error);
    }
    return null;
  }

  /** The kept tournament without its results, once this page's own writes are done. */
  async beginning(): Promise<Beginning | null> {
    await this.#saving;
    try {
      const found = beginningIn(await (await indexedDb.connect()).get(STORE, [this.game]));
      return typeof found === 'object' ? found : null;
    } catch {
      return null;
    }
  }

  /** Keeps a backup's tournament if none is here, and says what was. Rejects if storage refuses. */
  fill({ played, ...beginning }: Kept): Promise<'empty' | 'same' | 'other'> {
    return indexedDb.write(async (writing) => {
      const store = writing.objectStore(STORE);
      if ((await store.count(this.#everything())) > 0)
        return (await store.get([this.game]))?.id === beginning.id ? 'same' : 'other';
      await store.add({ ...beginning, version: JOURNAL_VERSION }, [this.game]);
      if (played[0]) await store.add(JSON.stringify(played), [this.game, played[0].number]);
      return 'empty';
    });
  }

  /** Keeps a new tournament in place of the one with the id `replaces`, and of no other. */
  begin(beginning: Beginning, replaces?: string): Promise<void> {
    this.#owed = { id: beginning.id, opening: { beginning, replaces }, played: [] };
    return this.save();
  }

  /** Adds results to the tournament `id`, unless another has taken its place. */
  add(id: string, played: TournamentPlayed[]): Promise<void> {
    if (this.#owed?.id !== id) this.#owed = { id, played: [] };
    for (const result of played) this.#owed.played.push(result);
    return this.save();
  }

  /** Stores whatever is not stored yet, so that a failed write leaves no gap. */
  save(): Promise<void> {
    this.#saving = this.#saving.then(async () => {
      const owed = this.#owed;
      if (!owed || (!owed.opening && owed.played.length === 0)) return;
      const count = owed.played.length;
      try {
        await indexedDb.write((writing) => this.#write(writing, owed, count));
        owed.opening = undefined;
        owed.played.splice(0, count);
        this.unsaved.value = false;
      } catch {
        this.unsaved.value = true;
      }
    });
    return this.#saving;
  }

  async #write(writing: Writing, { id, opening, played }: Owed, count: number): Promise<void> {
    const store = writing.objectStore(STORE);
    const found = beginningIn(await store.get([this.game]));
    const isOurs = typeof found === 'object' && found.id === (opening ? opening.replaces : id);
    if (!isOurs && !(opening && found === 'damaged')) throw new Error('another tournament is kept');
    if (opening) {
      await store.delete(this.#everything());
      await store.put({ ...opening.beginning, version: JOURNAL_VERSION }, [this.game]);
    }
    if (!played[0] || count === 0) return;
    const key = [this.game, played[0].number];
    // Another tab that plays the same tournament may have put more results under this key.
    const theirs = parseJson(await store.get(key));
    await store.put(
      JSON.stringify([...(Array.isArray(theirs) ? theirs : []), ...played.slice(0, count)]),
      key,
    );
  }

  #everything(): IDBKeyRange {
    return IDBKeyRange.bound([this.game], [this.game, Infinity]);
  }
}

/** Where nothing is stored, it is 'damaged' too. */
function beginningIn(stored: unknown): Reading<Beginning> {
  return checkKept({ ...Object(stored), played: [] });
}
