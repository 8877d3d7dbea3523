import { batch, computed, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { StrategyFile } from '../../base/core';
import type { DatabaseName } from '../../base/storage/inventory';
import { type Damaged, troubleOf } from '../../base/storage/trouble';
import { PrefixedStorage, type WebStorage } from '../../base/storage/webStorage';
import { Bookmarks } from './bookmarks';
import { isMilestone } from './history';
import type { Lineage, Merged } from './merge';
import { Outbox } from './outbox';
import {
  type Earlier,
  type Entry,
  type IsFile,
  type Opened,
  type OwnFile,
  RECORD_VERSION,
  stampOf,
} from './records';
import { Store } from './store';

/** All that a library needs of the world around it. */
type Surroundings<File> = {
  game: ReadonlySignal<string>;
  /** What the current game opens on when the user has nothing of their own. */
  starter: () => File;
  isFile: IsFile<File>;
  database: DatabaseName;
  /** Begins its keys in Web Storage. */
  prefix: '' | 'robots.';
  /** Shared by all tabs. */
  local: () => WebStorage;
  /** This tab's own. */
  session: () => WebStorage;
  now: () => number;
  /** The store changed, so other tabs should `refresh`. */
  onStored: () => void;
  onClash: () => void;
};

const newId = () => crypto.getRandomValues(new Uint32Array(3)).reduce((id, n) => id + n.toString(36), '');

/** The user's own strategies, or their robots. Memory changes at once, and storage follows. */
export class Library<File extends OwnFile = StrategyFile> {
  private readonly writer = newId();
  private readonly store: Store<File>;
  private readonly outbox: Outbox<File>;
  private readonly bookmarks: Bookmarks<File>;
  private readonly all = signal<Entry<File>[]>([]);
  private readonly chosen = signal<Record<string, Opened<File>>>({});
  private readonly resumed = new Map<string, Opened<File>>();
  /** When each file last left an earlier version. Without a time, its next edit leaves one. */
  private readonly lastKept = new Map<string, number>();

  readonly damaged = signal<Damaged[]>([]);
  /** Whether a newer app has saved files that this one cannot read. */
  readonly hasNewer = signal(false);
  readonly trouble = computed(() => this.outbox.trouble.value);

  private readonly ofGame = computed(() =>
    this.all.value
      .filter(({ file }) => file.game === this.world.game.value)
      .sort((a, b) => b.updated - a.updated),
  );
  /** The current game's files, last changed first. */
  readonly entries = computed(() => this.ofGame.value.filter(({ trashed }) => !trashed));
  readonly trash = computed(() => this.ofGame.value.filter(({ trashed }) => trashed));
  /** The files of any game whose last change is not in the store. */
  readonly unsaved = computed(() => this.outbox.waiting.value.map(({ entry }) => entry));

  readonly open = computed((): Opened<File> => {
    const game = this.world.game.value;
    return this.chosen.value[game] ?? untracked(() => this.resume(game));
  });

  readonly status = computed(() => {
    const { id } = this.open.value;
    if (this.unsaved.value.some((entry) => entry.id === id)) return this.trouble.value ? 'unsaved' : 'saving';
    return this.entries.value.some((entry) => entry.id === id) ? 'saved' : 'untouched';
  });

  constructor(private readonly world: Surroundings<File>) {
    this.store = new Store(world.database, world.isFile);
    this.bookmarks = new Bookmarks(world.session, world.local, `${world.prefix}open.`, world.isFile);
    this.outbox = new Outbox(
      this.store,
      new PrefixedStorage(world.local, `${world.prefix}journal.`),
      (outcome) => {
        world.onStored();
        if (outcome === 'clashed') void this.refresh().then(world.onClash);
      },
    );
  }

  /** Reads the storage. It never fails: what goes wrong shows in `trouble`. */
  async load(): Promise<void> {
    await this.outbox.recover();
    await this.refresh();
  }

  /** Catches up with what other tabs have stored. */
  async refresh(): Promise<void> {
    const unsaved = this.unsaved.peek();
    const before = this.all.peek();
    let stored = before;
    try {
      const { entries, newer } = await this.store.entries();
      stored = entries;
      this.hasNewer.value = newer;
      this.damaged.value = await this.store.damaged();
    } catch (error) {
      this.outbox.trouble.value = troubleOf(error);
    }
    const editedMeanwhile = this.all.peek().filter((it) => it.writer === this.writer && !before.includes(it));
    this.adopt([...stored, ...unsaved, ...editedMeanwhile]);
  }

  /** Tries again to store what is waiting, and settles when that is over. */
  async save(): Promise<void> {
    if (this.unsaved.peek().length === 0) this.outbox.trouble.value = null;
    await this.outbox.flush();
    await this.refresh();
  }

  /** Saves an edit of the open file. Throws if it could be stored but never read back. */
  edit(file: File): void {
    if (!this.world.isFile(file)) throw new Error('the edit has not the outline of a file');
    const open = this.open.peek();
    this.write(open.id, { file, trashed: false }, open.file);
  }

  /** Opens `file` as a new entry, which is stored from its first edit on. */
  start(file: File): void {
    this.show({ id: newId(), file });
  }

  /** Opens `file` as a new entry, and stores it. */
  add(file: File): void {
    const id = this.insert(file);
    this.show({ id, file });
  }

  /** Stores `file` as a new entry without opening it, and gives its id. */
  insert(file: File): string {
    const id = newId();
    this.write(id, { file, trashed: false });
    return id;
  }

  select(id: string): void {
    const entry = this.find(id);
    if (entry) this.show({ id, file: entry.file });
  }

  /** Returns to an earlier value of `open`, for undo and redo. */
  restore(step: Opened<File>): void {
    const entry = this.find(step.id);
    batch(() => {
      if (step.id !== this.open.peek().id) this.markMilestone();
      if (entry && (entry.file !== step.file || entry.trashed))
        this.write(step.id, { ...step, trashed: false });
      this.show(step);
    });
  }

  /** Replaces a stored file, keeping what it was as an earlier version. */
  replace(id: string, file: File): void {
    this.lastKept.delete(id);
    this.write(id, { file, trashed: false });
  }

  rename(id: string, name: string): void {
    const entry = this.find(id);
    if (entry) this.write(id, { ...entry, file: { ...entry.file, name } });
  }

  /** Moves a file to the trash or back. */
  setTrashed(id: string, trashed: boolean): void {
    const entry = this.find(id);
    if (!entry) return;
    batch(() => {
      const wasOpen = this.open.peek().id === id;
      this.write(id, { file: entry.file, trashed });
      if (trashed && wasOpen) this.show(this.latest());
    });
  }

  /** Deletes the current game's trash for good, earlier versions too. */
  async emptyTrash(): Promise<void> {
    const ids = this.trash.peek().map(({ id }) => id);
    this.all.value = this.all.peek().filter(({ id }) => !ids.includes(id));
    for (const id of ids) this.outbox.withdraw(id);
    await this.outbox.flush();
    await Promise.allSettled(ids.map((id) => this.store.erase(id)));
    this.world.onStored();
    await this.save();
  }

  /** A file's earlier versions, newest first. */
  async earlier(id: string, miss: (error: unknown) => void = () => {}): Promise<Earlier<File>[]> {
    await this.outbox.flush();
    const stored = (await this.store.earlier(id).catch(miss)) ?? [];
    this.damaged.value = await this.store.damaged().catch(() => []);
    const waiting = this.outbox.waiting.peek().flatMap(({ earlier }) => earlier.filter((it) => it.id === id));
    return [...new Map([...stored, ...waiting].map((it) => [stampOf(it), it])).values()].reverse();
  }

  /** Has the next edit keep the file as it is now, say because it has been played. */
  markMilestone(): void {
    this.lastKept.clear();
  }

  /** Every game's files, stored or not, for a backup. `miss` is told if there may be others. */
  async lineages(miss: (error: unknown) => void): Promise<Lineage<File>[]> {
    await this.save();
    await this.store.entries().then(({ newer }) => newer && miss('newer'), miss);
    // So that restoring this backup after an edit finds its file among the earlier versions.
    this.markMilestone();
    const lineages: Lineage<File>[] = [];
    for (const entry of this.all.peek())
      lineages.push({ entry, earlier: (await this.earlier(entry.id, miss)).reverse() });
    return lineages;
  }

  /** Adds a backup's files. Rejects if storage refuses them. */
  async merge(lineages: Lineage<File>[]): Promise<Merged<File>[]> {
    await this.save();
    const merged = await this.store.merge(lineages);
    this.world.onStored();
    await this.refresh();
    this.showRestored(merged.flatMap(({ entry }) => (entry && !entry.trashed ? [entry] : [])));
    return merged;
  }

  /** Keeps something unreadable for download. Rejects if storage refuses it. */
  async setAside(damaged: Damaged): Promise<void> {
    await this.store.setAside(damaged);
    this.damaged.value = await this.store.damaged();
  }

  async discardDamaged(): Promise<void> {
    await this.store.discardDamaged().catch(() => {});
    await this.refresh();
  }

  /** Where a game has nothing of the user's open, opens the file that they last worked on. */
  private showRestored(entries: Entry<File>[]): void {
    const opened = this.opened();
    const latest = new Map(
      entries.toSorted((a, b) => a.updated - b.updated).map((it) => [it.file.game, it.id]),
    );
    for (const [game, id] of latest) {
      const open = opened[game];
      if (open && !this.find(open.id)) this.select(id);
    }
  }

  /** What each game has open, of those that have been shown. */
  private opened(): Record<string, Opened<File>> {
    return { ...Object.fromEntries(this.resumed), ...this.chosen.peek() };
  }

  private find(id: string): Entry<File> | undefined {
    return this.all.peek().find((entry) => entry.id === id);
  }

  /** `original` is what a file that was never stored looked like before this change. */
  private write(id: string, { file, trashed }: Pick<Entry<File>, 'file' | 'trashed'>, original?: File): void {
    const previous = this.find(id);
    const updated = Math.max(this.world.now(), (previous?.updated ?? 0) + 1);
    const entry: Entry<File> = { version: RECORD_VERSION, id, file, updated, writer: this.writer, trashed };
    const was = previous ?? (original && { ...entry, file: original, updated: updated - 1 });
    const keeps = was && was.file !== file && isMilestone(updated, was.updated, this.lastKept.get(id));
    if (keeps) this.lastKept.set(id, updated);
    batch(() => {
      const isOpen = this.open.peek().id === id;
      this.all.value = [...this.all.peek().filter((other) => other !== previous), entry];
      this.outbox.post(entry, previous, keeps ? [{ ...was, rival: false }] : []);
      if (isOpen) this.show({ id, file });
    });
  }

  /** Makes `entries` the library. Of two with one id, the later in the list counts. */
  private adopt(entries: Entry<File>[]): void {
    const known = new Map(this.all.peek().map((entry) => [entry.id, entry]));
    const opened = this.opened();
    batch(() => {
      this.all.value = [...new Map(entries.map((entry) => [entry.id, entry])).values()].map((entry) => {
        const old = known.get(entry.id);
        if (old && stampOf(old) === stampOf(entry)) return old;
        // Whatever this tab does next, even undo, must not lose the other tab's work.
        this.lastKept.delete(entry.id);
        if (opened[entry.file.game]?.id === entry.id) this.show({ id: entry.id, file: entry.file });
        return entry;
      });
    });
  }

  private show(open: Opened<File>): void {
    this.chosen.value = { ...this.chosen.peek(), [open.file.game]: open };
    this.bookmarks.put(open, this.find(open.id) !== undefined);
  }

  /** What a game opens on, settled the first time that it is asked. */
  private resume(game: string): Opened<File> {
    const open = this.resumed.get(game) ?? this.bookmarks.get(game, this.entries.peek()) ?? this.latest();
    this.resumed.set(game, open);
    return open;
  }

  private latest(): Opened<File> {
    const [entry] = this.entries.peek();
    return entry ? { id: entry.id, file: entry.file } : { id: newId(), file: this.world.starter() };
  }
}
