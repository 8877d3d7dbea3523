import { IndexedDb, type Writing } from './indexedDb';
import type { DatabaseName } from './inventory';
import type { Reading } from './trouble';

/** What a restore found under a key, and so whether it has filled it. */
type Found<Kept> = 'empty' | 'unreadable' | Kept;

/**
 * One tab's hold on one record. It never replaces a record that it has not taken up, so no tab
 * overwrites another's work unseen. Any call rejects if storage is full or forbidden.
 */
export type RecordHandle<Kept> = {
  /** Hands over the stored record if it is news to this tab. `take` says whether it took it up. */
  recall(take: (kept: Kept | undefined) => boolean): Promise<void>;
  /** False, with nothing changed, if another tab has stored a record meanwhile. */
  write(kept: Kept): Promise<boolean>;
  erase(): Promise<boolean>;
};

type Design<Kept> = {
  database: DatabaseName;
  store: string;
  /** The shape of a record. One that states none has shape 1. */
  version: number;
  isWhole: (record: Partial<Kept>) => boolean;
};

/** Tells one write from every other: who wrote, and which of their writes it was. */
function stampOf(stored: unknown): string | undefined {
  return stored === undefined ? undefined : String(Object(stored).stamp);
}

const newWriter = () => `${crypto.getRandomValues(new Uint32Array(2)).join('-')}:`;

/**
 * Long work in IndexedDB, one record to a key. Each kind has a database of its own: a checkpoint is
 * large, and must never endanger the library. Calls reject if storage is full or forbidden.
 */
export class RecordStore<Kept extends object> {
  /** What storage has refused, which a backup must still hold. */
  readonly unsaved = new Map<string, Kept>();
  readonly #indexedDb: IndexedDb;

  constructor(private readonly design: Design<Kept>) {
    this.#indexedDb = new IndexedDb(design.database, [design.store]);
  }

  get version(): number {
    return this.design.version;
  }

  check(stored: unknown): Reading<Kept> {
    const { version = 1, stamp: _, ...kept } = Object(stored);
    if (version > this.version) return 'newer';
    return version === this.version && this.design.isWhole(kept) ? kept : 'damaged';
  }

  async read(key: string): Promise<Kept | undefined> {
    return this.#whole(await this.#get(key));
  }

  async keys(): Promise<string[]> {
    const keys = await (await this.#indexedDb.connect()).getAllKeys(this.design.store);
    return keys.filter((key) => typeof key === 'string');
  }

  at(key: string): RecordHandle<Kept> {
    const writer = newWriter();
    let writes = 0;
    let seen: string | undefined;
    const isKnown = (stamp?: string) => stamp === seen || Boolean(stamp?.startsWith(writer));

    const replace = (record?: object) =>
      this.#change(key, async (stored, store) => {
        if (this.check(stored) === 'newer')
          throw new DOMException('a newer app saved this work', 'VersionError');
        if (stored !== undefined && !isKnown(stampOf(stored))) return false;
        await (record ? store.put(record, key) : store.delete(key));
        return true;
      });

    return {
      recall: async (take) => {
        const stored = await this.#get(key);
        const stamp = stampOf(stored);
        if (!isKnown(stamp) && take(this.#whole(stored))) seen = stamp;
      },
      write: async (kept) => {
        writes += 1;
        const stamp = `${writer}${writes}`;
        this.unsaved.set(key, kept);
        const isWritten = await replace({ ...kept, version: this.version, stamp });
        if (isWritten) seen = stamp;
        if (this.unsaved.get(key) === kept) this.unsaved.delete(key);
        return isWritten;
      },
      erase: async () => {
        this.unsaved.delete(key);
        const isErased = await replace();
        if (isErased) seen = undefined;
        return isErased;
      },
    };
  }

  /** Writes only where nothing is. */
  async fill(key: string, kept: Kept): Promise<Found<Kept>> {
    return (
      this.unsaved.get(key) ??
      this.#change(key, async (stored, store) => {
        if (stored !== undefined) return this.#whole(stored) ?? 'unreadable';
        await store.put({ ...kept, version: this.version, stamp: newWriter() }, key);
        return 'empty';
      })
    );
  }

  #whole(stored: unknown): Kept | undefined {
    const kept = this.check(stored);
    return typeof kept === 'object' ? kept : undefined;
  }

  async #get(key: string): Promise<unknown> {
    return (await this.#indexedDb.connect()).get(this.design.store, key);
  }

  #change<T>(
    key: string,
    change: (stored: unknown, store: ReturnType<Writing['objectStore']>) => Promise<T>,
  ): Promise<T> {
    return this.#indexedDb.write(async (writing) => {
      const store = writing.objectStore(this.design.store);
      return change(await store.get(key), store);
    });
  }
}
