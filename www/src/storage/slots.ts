import { type IDBPDatabase, openDB } from 'idb';
import type { Reading } from '../library/records';

/** What a restore found in a slot, and so whether it has filled it. */
export type Found<Kept> = 'empty' | 'unreadable' | Kept;

type Design<Kept> = {
  database: string;
  store: string;
  /** The shape of a record. One that states none has shape 1. */
  version: number;
  isWhole: (record: Partial<Kept>) => boolean;
};

/**
 * Long work in IndexedDB, one record to a key. Each kind has a database of its own: a checkpoint is
 * large, and must never endanger the library. Calls reject if storage is full or forbidden.
 */
export class Slots<Kept extends object> {
  #connection: Promise<IDBPDatabase> | undefined;
  /** What storage has refused, which a backup must still hold. */
  readonly unsaved = new Map<string, Kept>();

  constructor(private readonly design: Design<Kept>) {}

  get version(): number {
    return this.design.version;
  }

  check(stored: unknown): Reading<Kept> {
    const { version = 1, ...kept } = Object(stored);
    if (version > this.version) return 'newer';
    return version === this.version && this.design.isWhole(kept) ? kept : 'damaged';
  }

  async read(key: string): Promise<Kept | undefined> {
    const kept = this.check(await (await this.#connect()).get(this.design.store, key));
    return typeof kept === 'object' ? kept : undefined;
  }

  async keys(): Promise<string[]> {
    const keys = await (await this.#connect()).getAllKeys(this.design.store);
    return keys.filter((key) => typeof key === 'string');
  }

  async write(key: string, kept: Kept): Promise<void> {
    this.unsaved.set(key, kept);
    await this.#put(key, kept, (stored) => {
      if (this.check(stored) !== 'newer') return true;
      throw new DOMException('a newer app saved this work', 'VersionError');
    });
    if (this.unsaved.get(key) === kept) this.unsaved.delete(key);
  }

  /** Writes only where nothing is. */
  async fill(key: string, kept: Kept): Promise<Found<Kept>> {
    const waiting = this.unsaved.get(key);
    if (waiting) return waiting;
    const stored = await this.#put(key, kept, (it) => it === undefined);
    if (stored === undefined) return 'empty';
    const found = this.check(stored);
    return typeof found === 'object' ? found : 'unreadable';
  }

  async erase(key: string): Promise<void> {
    this.unsaved.delete(key);
    await (await this.#connect()).delete(this.design.store, key);
  }

  /** Gives what was stored before. */
  async #put(key: string, kept: Kept, mayReplace: (stored: unknown) => boolean): Promise<unknown> {
    const { store, done } = (await this.#connect()).transaction(this.design.store, 'readwrite');
    // Its failure is met below, at whichever request fails first.
    done.catch(() => {});
    const stored: unknown = await store.get(key);
    if (mayReplace(stored)) await store.put({ ...kept, version: this.version }, key);
    await done;
    return stored;
  }

  /** A connection that failed or was closed is made again by the next call. */
  #connect(): Promise<IDBPDatabase> {
    const forget = () => {
      this.#connection = undefined;
    };
    if (!this.#connection) {
      const connection = openDB(this.design.database, 1, {
        upgrade: (fresh) => void fresh.createObjectStore(this.design.store),
        // An old tab must never hold up a newer app's upgrade.
        blocking() {
          forget();
          void connection.then((database) => database.close());
        },
        terminated: forget,
      });
      connection.catch(forget);
      this.#connection = connection;
    }
    return this.#connection;
  }
}
