import 'fake-indexeddb/auto';
import { signal } from '@preact/signals';
import { openDB } from 'idb';
import type { StrategyFile } from '../base/core';
import type { WebStorage } from '../base/storage/webStorage';
import { Library } from '../shared/library/library';
import { isDraft, isOwnRobot, type OwnRobot } from '../shared/library/records';

/** A strategy that is told from others by how long it waits. */
export function waiting(seconds: number, game = 'robocon'): StrategyFile {
  return { format: 'sakusen-strategy', version: 1, game, name: '待つ', blocks: [{ do: 'wait', seconds }] };
}

/** A robot that is told from others by its speed. */
export function driving(speed: number): OwnRobot {
  return { format: 'sakusen-robot', version: 1, game: 'robocon', name: '走る', speed };
}

export function memoryStorage(): WebStorage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

/** A browser profile of its own, whose tabs share storage and a clock. */
export class Profile {
  readonly database = `test-${Math.random()}`;
  readonly game = signal('robocon');
  local = memoryStorage();
  clock = Date.UTC(2027, 0, 1);
  clashes = 0;

  /** Opens a tab, or with an old tab's `session`, reloads it. */
  async tab(session = memoryStorage()): Promise<Library> {
    const library = new Library({
      ...this.surroundings(session),
      starter: () => waiting(0, this.game.peek()),
      isFile: isDraft,
      database: this.database,
      prefix: '',
    });
    await library.load();
    return library;
  }

  /** The robots of a tab. */
  async robots(session = memoryStorage()): Promise<Library<OwnRobot>> {
    const library = new Library({
      ...this.surroundings(session),
      starter: () => driving(1),
      isFile: isOwnRobot,
      database: `${this.database}-robots`,
      prefix: 'robots.',
    });
    await library.load();
    return library;
  }

  private surroundings(session: WebStorage) {
    return {
      game: this.game,
      local: () => this.local,
      session: () => session,
      now: () => this.clock,
      onStored: () => {},
      onClash: () => {
        this.clashes += 1;
      },
    };
  }

  /** Writes behind the library's back. */
  async plant(store: string, key: IDBValidKey, value: unknown): Promise<void> {
    const database = await openDB(this.database);
    await database.put(store, value, key);
    database.close();
  }

  async stored(store: string): Promise<unknown[]> {
    const database = await openDB(this.database);
    return database.getAll(store).finally(() => database.close());
  }
}
