import type { ModelCard } from '../../base/core';
import type { Text } from '../../base/i18n';
import { IndexedDb } from '../../base/storage/indexedDb';
import type { DatabaseName } from '../../base/storage/inventory';
import type { Damaged } from '../../base/storage/trouble';

/** The shape of a stored card. To raise it, teach `readCard` to bring older ones up to date. */
export const CARD_VERSION = 1;

/** What is known of one of the user's models without reading its weights. */
export type StoredCard = ModelCard & {
  version: typeof CARD_VERSION;
  name: Text;
  size: number;
  added: number;
};

/** Weights lie apart from cards, so that listing the models reads no megabytes. */
const STORES = ['cards', 'weights', 'damaged'];

/** The user's models in IndexedDB, which every tab shares. Each write is one transaction. */
export class ModelStore {
  private readonly indexedDb: IndexedDb;

  constructor(
    name: DatabaseName,
    /** Whether this app knows the game and the learner. */
    private readonly isKnown: (card: ModelCard) => boolean,
  ) {
    this.indexedDb = new IndexedDb(name, STORES);
  }

  /** The readable cards, the keys of the damaged ones, and whether a newer app has left any. */
  async list(): Promise<{ cards: StoredCard[]; damaged: IDBValidKey[]; newer: boolean }> {
    const store = (await this.indexedDb.connect()).transaction('cards').store;
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const readings = keys.map((key, index) => this.readCard(key, values[index]));
    return {
      cards: readings.filter((it) => typeof it === 'object'),
      damaged: keys.filter((_, index) => readings[index] === 'damaged'),
      newer: readings.includes('newer'),
    };
  }

  /** Whatever is stored as the weights under `key`. */
  async weights(key: IDBValidKey): Promise<unknown> {
    return (await this.indexedDb.connect()).get('weights', key);
  }

  /** Stores a card, and its weights if they are given. */
  put(card: StoredCard, weights?: Uint8Array): Promise<void> {
    return this.indexedDb.write(async (writing) => {
      if (this.readCard(card.id, await writing.objectStore('cards').get(card.id)) === 'newer')
        throw new DOMException('a newer app saved this model', 'VersionError');
      await writing.objectStore('cards').put(card, card.id);
      if (weights) await writing.objectStore('weights').put(weights, card.id);
    });
  }

  erase(id: string): Promise<void> {
    return this.indexedDb.write(async (writing) => {
      for (const store of ['cards', 'weights']) await writing.objectStore(store).delete(id);
    });
  }

  /** Moves a card and its weights, exactly as they are, to where nothing overwrites them. */
  setAside(key: IDBValidKey): Promise<void> {
    return this.indexedDb.write(async (writing) => {
      for (const from of ['cards', 'weights']) {
        const value: unknown = await writing.objectStore(from).get(key);
        if (value !== undefined) await writing.objectStore('damaged').add({ from, key, value });
        await writing.objectStore(from).delete(key);
      }
    });
  }

  async keepDamaged(record: Damaged): Promise<void> {
    await this.indexedDb.write(async (writing) => void (await writing.objectStore('damaged').add(record)));
  }

  async damaged(): Promise<Damaged[]> {
    return (await this.indexedDb.connect()).getAll('damaged');
  }

  discardDamaged(): Promise<void> {
    return this.indexedDb.write((writing) => writing.objectStore('damaged').clear());
  }

  private readCard(key: IDBValidKey, stored: unknown): StoredCard | 'newer' | 'damaged' {
    const card = Object(stored) as StoredCard;
    if (card.version > CARD_VERSION) return 'newer';
    const texts = [card.id, card.game, card.learner, card.name?.ja, card.name?.en];
    const isWhole =
      card.version === CARD_VERSION &&
      texts.every((text) => typeof text === 'string') &&
      [card.size, card.added].every(Number.isFinite) &&
      card.id === key &&
      /^[0-9a-f]{16}$/.test(card.id);
    if (!isWhole) return 'damaged';
    return this.isKnown(card) ? card : 'newer';
  }
}
