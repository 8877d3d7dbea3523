import { signal } from '@preact/signals';
import { parseJson } from '../../base/json';
import { type Trouble, troubleOf } from '../../base/storage/trouble';
import type { PrefixedStorage } from '../../base/storage/webStorage';
import {
  type Change,
  type Earlier,
  type Entry,
  type OwnFile,
  RECORD_VERSION,
  readChange,
  stampOf,
} from './records';
import type { Store } from './store';

const keyOf = ({ writer, id }: Entry<unknown>) => `${writer}.${id}`;

/**
 * Changes that have not reached the store. IndexedDB answers later, when the tab may be gone, so
 * each is first written at once to a journal in Web Storage, where the next tab finds it.
 */
export class Outbox<File extends OwnFile> {
  readonly waiting = signal<Change<File>[]>([]);
  readonly trouble = signal<Trouble | null>(null);
  private sending = Promise.resolve();

  constructor(
    private readonly store: Store<File>,
    private readonly journal: PrefixedStorage,
    private readonly onSaved: (outcome: 'saved' | 'clashed') => void,
  ) {}

  /** Takes up what closed or crashed tabs left in the journal. */
  async recover(): Promise<void> {
    for (const key of this.journal.keys()) {
      const text = this.journal.get(key);
      const change = readChange(parseJson(text), this.store.isFile);
      if (typeof change === 'object') this.waiting.value = [...this.waiting.peek(), change];
      if (change !== 'damaged' || text === undefined) continue;
      await this.store.setAside({ from: 'journal', key, value: text }).then(
        () => this.journal.remove(key),
        (error: unknown) => {
          this.trouble.value = troubleOf(error);
        },
      );
    }
    await this.flush();
  }

  /** Sends `entry`, in place of any change to it that is still waiting. */
  post(entry: Entry<File>, previous: Entry<File> | undefined, earlier: Earlier<File>[]): void {
    const replaced = this.waiting.peek().find((change) => keyOf(change.entry) === keyOf(entry));
    const change: Change<File> = {
      version: RECORD_VERSION,
      entry,
      base: replaced ? replaced.base : previous ? stampOf(previous) : null,
      earlier: [...(replaced?.earlier ?? []), ...earlier],
    };
    this.journal.set(keyOf(entry), JSON.stringify(change));
    this.waiting.value = [...this.waiting.peek().filter((other) => other !== replaced), change];
    void this.flush();
  }

  /** Forgets the changes to a file that is being erased. */
  withdraw(id: string): void {
    const withdrawn = this.waiting.peek().filter(({ entry }) => entry.id === id);
    for (const { entry } of withdrawn) this.journal.remove(keyOf(entry));
    this.waiting.value = this.waiting.peek().filter((change) => !withdrawn.includes(change));
  }

  /** Tries every waiting change once. One that fails waits for the next try. */
  flush(): Promise<void> {
    this.sending = this.sending.then(async () => {
      const changes = this.waiting.peek();
      let trouble: Trouble | null = null;
      for (const change of changes) {
        if (!this.waiting.peek().includes(change)) continue;
        await this.send(change).catch((error: unknown) => {
          trouble = troubleOf(error);
        });
      }
      if (changes.length > 0) this.trouble.value = trouble;
    });
    return this.sending;
  }

  private async send(change: Change<File>): Promise<void> {
    const outcome = await this.store.save(change);
    const key = keyOf(change.entry);
    const noted = readChange(parseJson(this.journal.get(key)), this.store.isFile);
    if (typeof noted === 'object' && noted.entry.updated <= change.entry.updated) this.journal.remove(key);
    this.waiting.value = this.waiting.peek().filter((other) => other !== change);
    this.onSaved(outcome);
  }
}
