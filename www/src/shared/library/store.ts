import { IndexedDb, type Writing } from '../../base/storage/indexedDb';
import type { DatabaseName } from '../../base/storage/inventory';
import type { Damaged, Reading } from '../../base/storage/trouble';
import { surplus } from './history';
import { type Holding, type Lineage, type Merged, merged } from './merge';
import {
  type Change,
  type Earlier,
  type Entry,
  type IsFile,
  type OwnFile,
  readEarlier,
  readEntry,
  stampOf,
} from './records';

/** The first store has this name whatever the library holds. */
const STORES = ['strategies', 'earlier', 'damaged'];

const earlierOf = (id: string) => IDBKeyRange.bound([id], [id, []]);
const keyOf = ({ id, updated, writer }: Earlier<unknown>) => [id, updated, writer];

/** A library in IndexedDB, which every tab shares. Each write is one transaction. */
export class Store<File extends OwnFile> {
  private readonly indexedDb: IndexedDb;
  /** Damaged records that are still in their place, for lack of room to move them. */
  private readonly stuck = new Map<string, Damaged>();

  constructor(
    name: DatabaseName,
    readonly isFile: IsFile<File>,
  ) {
    this.indexedDb = new IndexedDb(name, STORES);
  }

  /** The readable files, and whether a newer app has left any that this one cannot read. */
  async entries(): Promise<{ entries: Entry<File>[]; newer: boolean }> {
    const { records, newer } = await this.sift('strategies', null, (it) => readEntry(it, this.isFile));
    return { entries: records, newer };
  }

  /** Oldest first. */
  async earlier(id: string): Promise<Earlier<File>[]> {
    return (await this.sift('earlier', earlierOf(id), (it) => readEarlier(it, this.isFile))).records;
  }

  /** If another tab changed the file meanwhile, the later edit stands and the other is kept. */
  save({ entry, base, earlier }: Change<File>): Promise<'saved' | 'clashed'> {
    return this.indexedDb.write(async (writing) => {
      const strategies = writing.objectStore('strategies');
      const found: unknown = await strategies.get(entry.id);
      const stored = found === undefined ? undefined : readEntry(found, this.isFile);
      if (stored === 'newer') throw new DOMException('a newer app saved this file', 'VersionError');
      if (stored === 'damaged') await moveAside(writing, { from: 'strategies', key: entry.id, value: found });

      const rival = typeof stored === 'object' && stampOf(stored) !== base ? stored : undefined;
      const stands = !rival || entry.updated > rival.updated;
      const clashed =
        rival && rival.writer !== entry.writer && JSON.stringify(rival.file) !== JSON.stringify(entry.file);
      if (stands) await strategies.put(entry, entry.id);
      await keep(
        writing,
        entry.id,
        clashed ? [...earlier, { ...(stands ? rival : entry), rival: true }] : earlier,
        this.isFile,
      );
      return clashed ? 'clashed' : 'saved';
    });
  }

  /** Adds a backup's files, all or none, and changes no record that is here. */
  merge(lineages: Lineage<File>[]): Promise<Merged<File>[]> {
    return this.indexedDb.write(async (writing) => {
      const [strategies, versions] = [writing.objectStore('strategies'), writing.objectStore('earlier')];
      const holding = async (id: string): Promise<Holding<File>> => {
        const found: unknown = await strategies.get(id);
        if (found === undefined) return undefined;
        const entry = readEntry(found, this.isFile);
        if (typeof entry !== 'object') return 'unreadable';
        const earlier = (await versions.getAll(earlierOf(id))).map((it) => readEarlier(it, this.isFile));
        return { entry, earlier: earlier.filter((it) => typeof it === 'object') };
      };
      const results: Merged<File>[] = [];
      for (const lineage of lineages) {
        const result = await merged(lineage, holding);
        if (result.entry) await strategies.add(result.entry, result.entry.id);
        for (const version of result.earlier) {
          if ((await versions.count(keyOf(version))) === 0) await versions.add(version, keyOf(version));
        }
        results.push(result);
      }
      return results;
    });
  }

  erase(id: string): Promise<void> {
    return this.indexedDb.write(async (writing) => {
      await writing.objectStore('strategies').delete(id);
      await writing.objectStore('earlier').delete(earlierOf(id));
    });
  }

  async setAside(damaged: Damaged): Promise<void> {
    await this.indexedDb.write((writing) => writing.objectStore('damaged').add(damaged));
  }

  async damaged(): Promise<Damaged[]> {
    return [...(await (await this.indexedDb.connect()).getAll('damaged')), ...this.stuck.values()];
  }

  async discardDamaged(): Promise<void> {
    await this.indexedDb.write(async (writing) => {
      await writing.objectStore('damaged').clear();
      for (const { from, key } of this.stuck.values())
        await writing.objectStore(from).delete(key as IDBValidKey);
    });
    this.stuck.clear();
  }

  /** Reads a store, and sets aside what is damaged. */
  private async sift<T>(from: string, range: IDBKeyRange | null, read: (stored: unknown) => Reading<T>) {
    const store = (await this.indexedDb.connect()).transaction(from).store;
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    const readings = values.map(read);
    for (const [index, key] of keys.entries()) {
      if (readings[index] !== 'damaged') continue;
      const place = JSON.stringify([from, key]);
      this.stuck.delete(place);
      await this.indexedDb
        .write(async (writing) => {
          // Another tab may have moved it since.
          const value: unknown = await writing.objectStore(from).get(key);
          if (value !== undefined && read(value) === 'damaged')
            await moveAside(writing, { from, key, value });
        })
        .catch(() => this.stuck.set(place, { from, key, value: values[index] }));
    }
    return {
      records: readings.filter((it): it is T => typeof it === 'object'),
      newer: readings.includes('newer'),
    };
  }
}

async function moveAside(writing: Writing, damaged: Damaged): Promise<void> {
  await writing.objectStore('damaged').add(damaged);
  await writing.objectStore(damaged.from).delete(damaged.key as IDBValidKey);
}

async function keep<File>(
  writing: Writing,
  id: string,
  added: Earlier<File>[],
  isFile: IsFile<File>,
): Promise<void> {
  if (added.length === 0) return;
  const store = writing.objectStore('earlier');
  for (const version of added) await store.put(version, keyOf(version));
  const versions = (await store.getAll(earlierOf(id)))
    .map((it) => readEarlier(it, isFile))
    .filter((it) => typeof it === 'object');
  for (const version of surplus(versions)) await store.delete(keyOf(version));
}
