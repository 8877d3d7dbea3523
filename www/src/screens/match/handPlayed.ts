import { signal } from '@preact/signals';
import { type MatchRequest, small } from '../../base/core';
import { asOf } from '../../base/core/model';
import { RecordStore } from '../../base/storage/recordStore';
import { countOrders, isDriven, isSamePlay } from './requests';

export const MOST_KEPT = 50;

/** `model` is the version of the simulation, which the first left out. */
export type KeptMatch = { request: MatchRequest; updated: number; model?: number };
type Entry = KeptMatch & { key: string };

/** A key begins with its game and a slash. A record never changes, so tabs cannot overwrite each other's. */
export const keptMatches = new RecordStore<KeptMatch>({
  database: 'sakusen-matches',
  store: 'matches',
  version: 1,
  isWhole: ({ request, updated }) => isDriven(request) && !Number.isNaN(new Date(Number(updated)).getTime()),
});

async function erase(key: string): Promise<void> {
  const record = keptMatches.at(key);
  await record.recall(() => true);
  await record.erase();
}

/** The matches of one game that the user has played by hand, each with its strategies as they were. */
export class HandPlayed {
  /** The latest first. */
  readonly entries = signal<Entry[]>([]);
  readonly #erased = new Set<string>();
  #storing: Promise<unknown> = Promise.resolve();

  constructor(private readonly game: string) {}

  /** Catches up with storage. Where that is forbidden, the matches last until the page closes. */
  load(): Promise<unknown> {
    return this.#inTurn(async () => {
      const stored: Entry[] = [];
      for (const key of await keptMatches.keys()) {
        const kept = key.startsWith(`${this.game}/`) && (await keptMatches.read(key));
        if (!kept) continue;
        const settings = asOf(kept.model ?? 1, kept.request.settings);
        stored.push({ ...kept, request: { ...kept.request, settings }, key });
      }
      const byKey = new Map([...stored, ...this.entries.peek()].map((entry) => [entry.key, entry]));
      this.entries.value = [...byKey.values()]
        .filter(({ key }) => !this.#erased.has(key))
        .sort((a, b) => b.updated - a.updated);
    });
  }

  holds(request: MatchRequest): boolean {
    return this.entries.peek().some((entry) => isSamePlay(entry.request, request));
  }

  /** Keeps `request` in place of `replaced`, if it has any orders. */
  keep(request: MatchRequest, replaced = request): void {
    const before = this.entries.peek();
    const updated = Math.max(Date.now(), (before[0]?.updated ?? 0) + 1);
    const key = `${this.game}/${updated}-${Math.random().toString(36).slice(2)}`;
    const added = countOrders(request) > 0 ? [{ key, request, updated }] : [];
    const others = before.filter(
      (it) => !isSamePlay(it.request, replaced) && !isSamePlay(it.request, request),
    );
    const after = [...added, ...others].slice(0, MOST_KEPT);
    const gone = before.filter((entry) => !after.includes(entry)).map((entry) => entry.key);
    this.entries.value = after;
    for (const key of gone) this.#erased.add(key);
    void this.#inTurn(async () => {
      for (const key of gone) keptMatches.unsaved.delete(key);
      if (added.length > 0)
        await keptMatches.at(key).write({ request, updated, model: small.version().model });
      for (const key of gone) await erase(key);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<unknown> {
    // The library tells the user about storage that refuses.
    this.#storing = this.#storing.then(work).catch(() => {});
    return this.#storing;
  }
}
