import { signal } from '@preact/signals';
import { core, type PlayerChange, type PlayerDatabase, type Stored } from '../../base/core';
import { isRefusal, refusal } from '../../base/core/problems';
import { IndexedDb } from '../../base/storage/indexedDb';
import { plainText } from '../../base/storage/trouble';

const STORE = 'players';
/** In bytes. Nobody corrects a longer one by hand. */
const LONGEST_NOTED_LOG = 2 ** 22;
const EMPTY: PlayerDatabase = { csv: '', players: [], warnings: [] };

type Next = (now: PlayerDatabase) => PlayerDatabase;

/** Takes a change back, unless the database has changed again since. */
export type Undo = () => Promise<unknown>;

/** What storing some games did. `before` is the text of the database as they found it. */
export type Recorded = Stored & { before: string; undo: Undo | null };

/** The log that was last stored, from the file `name` or typed, and the database before and after it. */
export type LastLog = { name?: string; log: Uint8Array; before: string; after: string };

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
  /** Stands in where storage has refused it. */
  #lastLog: LastLog | undefined;
  readonly #indexedDb = new IndexedDb('sakusen-players', [STORE]);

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

  /**
   * Stores games, which `storeIn` rates from the database as it is. Without new games nothing
   * changes, unless it `takesBack` others. Throws its problems.
   */
  async record(storeIn: (csv: string) => Stored | Promise<Stored>, takesBack = false): Promise<Recorded> {
    for (;;) {
      const before = await this.load();
      // A transaction cannot wait for a worker, so it is done again if another change came first.
      const stored = await storeIn(before);
      if (stored.added === 0 && !takesBack) return { ...stored, before, undo: null };
      let isCurrent = false;
      const undo = await this.#update((now) => {
        isCurrent = now.csv === before;
        return isCurrent ? stored.database : now;
      });
      if (isCurrent) return { ...stored, before, undo };
    }
  }

  /** The log that was the last change, and so can still be corrected. */
  async lastLog(): Promise<LastLog | undefined> {
    const csv = await this.load();
    const stored: unknown = await this.#indexedDb
      .write((writing) => writing.objectStore(STORE).get(lastLogKeyOf(this.game)))
      .catch(() => undefined);
    const candidates: LastLog[] = [Object(this.#lastLog), Object(stored)];
    return candidates.find(
      (it) => it.after === csv && typeof it.before === 'string' && ArrayBuffer.isView(it.log),
    );
  }

  async noteLog(last: LastLog): Promise<void> {
    this.#lastLog = last;
    if (last.log.length > LONGEST_NOTED_LOG) return;
    await this.#indexedDb
      .write((writing) => writing.objectStore(STORE).put(last, lastLogKeyOf(this.game)))
      .catch(() => {});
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
    await this.#indexedDb.write((writing) => writing.objectStore(STORE).delete(asideKeyOf(this.game)));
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
    const { before, after, aside, changed } = await this.#indexedDb.write(async (writing) => {
      const store = writing.objectStore(STORE);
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
      return { before, after, aside, changed };
    });
    this.#storedCsv = after.csv;
    this.damaged.value = aside;
    this.unsaved.value = false;
    if (changed) this.onStored();
    return [before, after];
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

const lastLogKeyOf = (game: string) => `${game}/last-log`;
const asideKeyOf = (game: string) => `${game}/aside`;

function read(stored: unknown): PlayerDatabase | null {
  if (stored === undefined) return EMPTY;
  try {
    return typeof stored === 'string' ? core.readPlayers(new TextEncoder().encode(stored)) : null;
  } catch {
    return null;
  }
}
