import { signal } from '@preact/signals';
import { openDB } from 'idb';
import { core, type PlayerChange, type PlayerDatabase, type PlayerRecord } from '../core';
import { isRefusal, refusal } from '../core/problems';
import { plainText } from '../library/rescue';

const SHELF = 'players';
const EMPTY: PlayerDatabase = { csv: '', players: [], warnings: [] };

type Next = (now: PlayerDatabase) => PlayerDatabase;

/** Takes a change back, unless the database has changed again since. */
export type Undo = () => Promise<unknown>;

/**
 * One game's player database, kept in IndexedDB as the text of its file. A change reads and writes
 * in one transaction, so two tabs never lose each other's.
 */
export class Database {
  readonly content = signal(EMPTY);
  /** Set while what is shown lives in this page alone, because storage is full or forbidden. */
  readonly unsaved = signal(false);
  /** Stored text that was set aside, since it could not be read or would have been overwritten. */
  readonly damaged = signal<string[]>([]);
  /** What storage held when it last answered. */
  #storedCsv = '';

  constructor(
    private readonly game: string,
    private readonly onStored: () => void = () => {},
  ) {}

  /** Catches up with storage, and gives the text of the file. `miss` is told if storage does not answer. */
  async load(miss?: (error: unknown) => void): Promise<string> {
    await this.#update((now) => now, miss);
    return this.content.peek().csv;
  }

  /** Throws the change's problems. */
  change(change: PlayerChange): Promise<Undo> {
    return this.#update(({ csv }) => core.changePlayers(csv, change));
  }

  /** Puts a file in the database's place. Throws its problems. */
  async import(bytes: Uint8Array): Promise<Undo> {
    const read = core.readPlayers(bytes);
    if (read.players.length === 0) {
      throw refusal({ ja: 'このファイルにはプレイヤーがいません。', en: 'This file holds no players.' });
    }
    return this.#update(() => read);
  }

  /** Stores the final ratings of games that began from the database `start`. */
  record(start: string, players: PlayerRecord[]): Promise<Undo> {
    const names = players.map(({ name }) => name);
    const ratingsIn = (csv: string) =>
      core
        .entrantsOf(csv, names)
        .map(({ rating }) => rating)
        .join();
    return this.#update(({ csv }) => {
      if (ratingsIn(csv) === ratingsIn(start)) return core.changePlayers(csv, { store: players });
      if (ratingsIn(csv) === players.map(({ rating }) => rating).join()) {
        throw refusal({ ja: 'この結果はすでに記録されています。', en: 'These ratings are stored already.' });
      }
      throw refusal({
        ja: '始めたあとで名簿のレーティングが変わっています。上書きしないよう、いまの名簿からやり直してください。',
        en: 'Ratings in the database have changed since this began. Run it again from the present ones, so that nothing is lost.',
      });
    });
  }

  /** Adds those of a backup's players whose names are new here. Rejects if that cannot be stored. */
  async merge(backup: PlayerDatabase): Promise<{ added: number; present: number; differing: number }> {
    const names = backup.players.map(({ name }) => name);
    const [before, after] = await this.#transact((now) => {
      // Whole, it keeps its ids and the columns that its owner has added.
      if (now.players.length === 0) return backup;
      const known = core.entrantsOf(now.csv, names);
      const store = backup.players.filter((_, index) => !known[index]?.id);
      if (store.length === 0) return now;
      // Reading it back refuses more players than a database can have.
      return core.readPlayers(new TextEncoder().encode(core.changePlayers(now.csv, { store }).csv));
    });
    this.content.value = after;
    const known = core.entrantsOf(before.csv, names);
    const added = known.filter(({ id }) => !id).length;
    const present = known.filter(
      ({ id, rating }, index) => id && rating === backup.players[index]?.rating,
    ).length;
    return { added, present, differing: names.length - added - present };
  }

  /** Keeps unreadable text for download. Rejects if that cannot be stored. */
  async setAside(text: string): Promise<void> {
    [, this.content.value] = await this.#transact((now) => now, [text]);
  }

  async discardDamaged(): Promise<void> {
    const connection = await connect();
    await connection.delete(SHELF, asideKeyOf(this.game)).finally(() => connection.close());
    this.damaged.value = [];
  }

  async #update(next: Next, miss?: (error: unknown) => void): Promise<Undo> {
    let steps: [PlayerDatabase, PlayerDatabase];
    try {
      steps = await this.#transact(next);
    } catch (thrown) {
      if (isRefusal(thrown)) throw thrown;
      miss?.(thrown);
      steps = [this.content.peek(), next(this.content.peek())];
      if (steps[0] !== steps[1]) this.unsaved.value = true;
    }
    const [before, after] = steps;
    this.content.value = after;
    return () =>
      this.#update((now) => {
        if (now.players.length + after.players.length === 0 || now.csv === after.csv) return before;
        throw refusal({
          ja: 'そのあと名簿が変わったので、元に戻せません。',
          en: 'The database has changed again, so this cannot be undone.',
        });
      });
  }

  async #transact(next: Next, unreadable: string[] = []): Promise<[PlayerDatabase, PlayerDatabase]> {
    const connection = await connect();
    try {
      const { store, done } = connection.transaction(SHELF, 'readwrite');
      // Its failure is met below, at whichever request fails first.
      done.catch(() => {});
      const asideKey = asideKeyOf(this.game);
      const [stored, earlier = []]: unknown[] = await Promise.all([
        store.get(this.game),
        store.get(asideKey),
      ]);
      const readable = read(stored);
      // With changes of its own pending, this page must not bury what is stored.
      const buries = this.unsaved.peek() && readable?.players.length && readable.csv !== this.#storedCsv;
      const before = this.unsaved.peek() ? this.content.peek() : (readable ?? EMPTY);
      const after = next(before);
      const added = !readable || buries ? [...unreadable, stored] : unreadable;
      const aside = [...[earlier].flat(), ...added].map((it) =>
        typeof it === 'string' ? it : plainText(it),
      );
      if (added.length > 0) await store.put(aside, asideKey);
      const changed = after !== readable;
      if (changed) await store.put(after.csv, this.game);
      await done;
      this.#storedCsv = after.csv;
      this.damaged.value = aside;
      this.unsaved.value = false;
      if (changed) this.onStored();
      return [before, after];
    } finally {
      connection.close();
    }
  }
}

const databases = new Map<string, Database>();

/** The page's one database of `game`, which follows other tabs. */
export function databaseOf(game: string): Database {
  const known = databases.get(game);
  if (known) return known;
  const otherTabs = new BroadcastChannel(`sakusen-players-${game}`);
  const database = new Database(game, () => otherTabs.postMessage(null));
  otherTabs.addEventListener('message', () => database.unsaved.peek() || void database.load());
  globalThis.addEventListener?.('beforeunload', (event) => database.unsaved.peek() && event.preventDefault());
  databases.set(game, database);
  return database;
}

const asideKeyOf = (game: string) => `${game}/aside`;

function connect() {
  return openDB('sakusen-players', 1, { upgrade: (database) => database.createObjectStore(SHELF) });
}

function read(stored: unknown): PlayerDatabase | null {
  if (stored === undefined) return EMPTY;
  try {
    return typeof stored === 'string' ? core.readPlayers(new TextEncoder().encode(stored)) : null;
  } catch {
    return null;
  }
}
