import { batch, computed, signal } from '@preact/signals';
import { type ModelCard, small } from '../../base/core';
import { type Core, loadCore, loadedCore } from '../../base/core/load';
import { refusal } from '../../base/core/problems';
import type { Text } from '../../base/i18n';
import type { Damaged } from '../../base/storage/trouble';
import { type Trouble, troubleOf } from '../../base/storage/trouble';
import { fetchShipped, type Shipped } from './shipped';
import { CARD_VERSION, type ModelStore, type StoredCard } from './store';

/** A model that strategies can use. `name` is in both languages, alike unless it was shipped. */
export type ModelEntry = ModelCard & { name: Text; size: number; shipped: boolean };

/** A change that storage has refused. A new name alone has no weights. */
type Unsaved = { card: StoredCard; weights?: Uint8Array };

const RECOVERED: Text = { ja: '復元したモデル', en: 'Recovered model' };

/** The shipped models and the user's own. What cannot be stored stays usable until the tab closes. */
export class ModelLibrary {
  readonly unsaved = signal<Unsaved[]>([]);
  readonly trouble = signal<Trouble | null>(null);
  readonly damaged = signal<Damaged[]>([]);
  readonly hasNewer = signal(false);

  /** The user's, the newest first, and then the shipped ones. Reading it tells the core of them. */
  readonly entries = computed((): ModelEntry[] => {
    const own = new Map([...this.#stored.value, ...this.unsaved.value.map(({ card }) => card)].map(byId));
    for (const { id } of this.shipped) own.delete(id);
    const entries = [
      ...[...own.values()].sort((a, b) => b.added - a.added).map((card) => entryOf(card, false)),
      ...this.shipped.map((card) => entryOf(card, true)),
    ];
    for (const module of [small, loadedCore.peek()]) module?.announceModels(entries);
    return entries;
  });

  readonly #stored = signal<StoredCard[]>([]);
  readonly #fetched = new Map<string, Promise<Uint8Array>>();
  #working: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: ModelStore,
    private readonly shipped: Shipped[],
    private readonly onStored: () => void,
  ) {}

  find(id: string): ModelEntry | undefined {
    return this.entries.value.find((entry) => entry.id === id);
  }

  /** Catches up with storage. A damaged card is set aside, and made anew if its weights are whole. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      // Without storage there is nothing to read, and saving will say so.
      const listed = await this.store.list().catch(() => null);
      if (!listed) return;
      await this.#read();
      // Without the whole core, weights cannot be told from damage, so they wait for another time.
      const core = listed.damaged.length > 0 && (await loadCore().catch(() => null));
      if (!core) return;
      for (const key of listed.damaged) await this.#mend(core, key);
      await this.#flush();
    });
  }

  /** Keeps a checked model. One that is here already keeps its name, and gets fresh weights. */
  async add(model: ModelCard, weights: Uint8Array, name: Text): Promise<ModelEntry> {
    const known = this.find(model.id);
    if (known?.shipped) {
      this.#fetched.set(model.id, Promise.resolve(weights));
      return known;
    }
    const card = cardOf(model, known?.name ?? this.#freeName(name), weights);
    await this.#change({ card, weights });
    return entryOf(card, false);
  }

  async rename(id: string, name: Text): Promise<void> {
    const waiting = this.unsaved.peek().find(({ card }) => card.id === id);
    const card = waiting?.card ?? this.#stored.peek().find((stored) => stored.id === id);
    if (card) await this.#change({ ...waiting, card: { ...card, name: this.#freeName(name, id) } });
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      this.unsaved.value = this.unsaved.peek().filter(({ card }) => card.id !== id);
      await this.store.erase(id).catch((error: unknown) => {
        if (this.#stored.peek().some((card) => card.id === id)) throw error;
      });
      await this.#flush();
    });
  }

  /** Tries again to store what was refused. */
  save(): Promise<void> {
    return this.#inTurn(() => this.#flush());
  }

  /** A model's weights, in a file of either form. Throws its problems. */
  async bytes(id: string): Promise<Uint8Array> {
    const shipped = this.shipped.find((it) => it.id === id);
    if (shipped) {
      const fetching = this.#fetched.get(id) ?? fetchShipped(shipped);
      this.#fetched.set(id, fetching);
      fetching.catch(() => this.#fetched.delete(id));
      return fetching;
    }
    const waiting = this.unsaved.peek().find(({ card }) => card.id === id)?.weights;
    if (waiting) return waiting;
    const name = this.find(id)?.name;
    if (!name) throw refusal({ ja: `モデル ${id} がありません`, en: `the model ${id} is missing` });
    const stored = await this.store.weights(id).catch(() => {
      throw refusal({
        ja: `モデル「${name.ja}」をブラウザの保存領域から読めません。ページを読み込み直してください`,
        en: `the model “${name.en}” cannot be read from the browser’s storage; reload the page`,
      });
    });
    if (stored instanceof Uint8Array && cardIn(await loadCore(), stored)?.id === id) return stored;
    await this.#inTurn(async () => {
      await this.store.setAside(id).catch(() => {});
      await this.#read();
    });
    throw refusal({
      ja: `保存されていたモデル「${name.ja}」が壊れています。そのファイルを開き直すか、もう一度学習してください`,
      en: `the stored model “${name.en}” is damaged; open its file again, or train it again`,
    });
  }

  /** Keeps what was set aside elsewhere. Rejects if storage refuses it. */
  keepDamaged(record: Damaged): Promise<void> {
    return this.#inTurn(async () => {
      await this.store.keepDamaged(record);
      await this.#read();
    });
  }

  discardDamaged(): Promise<void> {
    return this.#inTurn(async () => {
      await this.store.discardDamaged();
      await this.#read();
    });
  }

  #change(change: Unsaved): Promise<void> {
    this.unsaved.value = [...this.unsaved.peek().filter(({ card }) => card.id !== change.card.id), change];
    return this.save();
  }

  async #flush(): Promise<void> {
    const saved = new Set<Unsaved>();
    let trouble: Trouble | null = null;
    for (const change of this.unsaved.peek()) {
      try {
        await this.store.put(change.card, change.weights);
        saved.add(change);
      } catch (error) {
        trouble = troubleOf(error);
      }
    }
    if (await this.#read()) this.unsaved.value = this.unsaved.peek().filter((change) => !saved.has(change));
    this.trouble.value = trouble;
    this.onStored();
  }

  /** Says whether storage answered. */
  async #read(): Promise<boolean> {
    const found = await Promise.all([this.store.list(), this.store.damaged()]).catch(() => null);
    if (!found) return false;
    const [{ cards, newer }, damaged] = found;
    batch(() => {
      if (JSON.stringify(cards.map(factsOf)) !== JSON.stringify(this.#stored.peek().map(factsOf)))
        this.#stored.value = cards;
      this.hasNewer.value = newer;
      this.damaged.value = damaged;
    });
    return true;
  }

  async #mend(core: Core, key: IDBValidKey): Promise<void> {
    const weights = await this.store.weights(key).catch(() => null);
    await this.store.setAside(key).catch(() => {});
    const card = weights instanceof Uint8Array && cardIn(core, weights);
    if (!card || this.find(card.id)) return;
    this.unsaved.value = [
      ...this.unsaved.peek(),
      { card: cardOf(card, this.#freeName(RECOVERED), weights), weights },
    ];
  }

  /** Two models of one name could not be told apart in a block's menu. */
  #freeName(wanted: Text, owner?: string): Text {
    const others = this.entries.peek().filter(({ id }) => id !== owner);
    for (let number = 1; ; number++) {
      const name = number === 1 ? wanted : { ja: `${wanted.ja} (${number})`, en: `${wanted.en} (${number})` };
      if (others.every((other) => other.name.ja !== name.ja && other.name.en !== name.en)) return name;
    }
  }

  /** A listing that began before a write must not end after it. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#working.then(work);
    this.#working = done.catch(() => {});
    return done;
  }
}

const byId = (card: StoredCard) => [card.id, card] as const;
const factsOf = (card: StoredCard) => [entryOf(card, false), card.added];

function entryOf(
  { id, game, learner, name, size }: Omit<ModelEntry, 'shipped'>,
  shipped: boolean,
): ModelEntry {
  return { id, game, learner, name: { ja: name.ja, en: name.en }, size, shipped };
}

function cardOf({ id, game, learner }: ModelCard, name: Text, weights: Uint8Array): StoredCard {
  return { id, game, learner, version: CARD_VERSION, name, size: weights.length, added: Date.now() };
}

/** What model `bytes` are, if they are one. */
function cardIn(core: Core, bytes: Uint8Array): ModelCard | undefined {
  try {
    const opened = new core.OpenedFile(bytes, true);
    const [card] = opened.cards();
    opened.free();
    return card;
  } catch {
    return undefined;
  }
}
