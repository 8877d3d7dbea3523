import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { DatabaseName } from './inventory';

export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** An IndexedDB database of some stores, of which `damaged` numbers its own records. */
export class IndexedDb {
  private connection?: Promise<IDBPDatabase>;

  constructor(
    private readonly name: DatabaseName,
    private readonly names: string[],
  ) {}

  /** Does `work` in one transaction over all stores: wholly, or not at all. */
  async write<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    const writing = (await this.connect()).transaction(this.names, 'readwrite');
    const worked = work(writing).catch((error: unknown) => {
      // A failed request has aborted the transaction already.
      if (writing.error) throw writing.error;
      writing.abort();
      throw error;
    });
    const [result, done] = await Promise.allSettled([worked, writing.done]);
    if (result.status === 'rejected') throw result.reason;
    if (done.status === 'rejected') throw done.reason;
    return result.value;
  }

  /** A connection that failed or was closed is made again by the next call. */
  connect(): Promise<IDBPDatabase> {
    const forget = () => {
      this.connection = undefined;
    };
    if (!this.connection) {
      const connection = openDB(this.name, 1, {
        upgrade: (database) => {
          for (const store of this.names)
            database.createObjectStore(store, { autoIncrement: store === 'damaged' });
        },
        // An old tab must never hold up a newer app's upgrade.
        blocking() {
          forget();
          void connection.then((database) => database.close());
        },
        terminated: forget,
      });
      connection.catch(forget);
      this.connection = connection;
    }
    return this.connection;
  }
}
