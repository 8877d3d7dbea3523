import { batch, computed, signal } from '@preact/signals';
import type { StorageKey } from '../../base/storage/inventory';
import { inBrowser, PrefixedStorage } from '../../base/storage/webStorage';

/** Web Storage is small, and the library's journal must still fit beside a draft. */
const LONGEST = 1_000_000;

/**
 * Texts under one prefix in `localStorage`, which every tab shares and follows. Unlike IndexedDB,
 * it has stored a change before a page can be killed.
 */
export class Drafts {
  readonly #storage: PrefixedStorage;
  readonly #stored = signal<ReadonlyMap<string, string>>(new Map());
  readonly #refused = signal<ReadonlyMap<string, string>>(new Map());

  /** None of them is empty. */
  readonly texts = computed(
    () => new Map([...new Map([...this.#stored.value, ...this.#refused.value])].filter(([, text]) => text)),
  );

  /** Set while a text lives in this page alone, because storage is full or forbidden. */
  readonly unsaved = computed(() => [...this.#refused.value.values()].some(Boolean));

  constructor(prefix: StorageKey) {
    this.#storage = new PrefixedStorage(inBrowser, prefix);
    this.#catchUp();
    this.#storage.follow(() => this.#catchUp());
    // A page that the browser had put to sleep has heard of no changes.
    globalThis.addEventListener?.('pageshow', () => this.#catchUp());
  }

  get(key: string): string {
    return this.texts.value.get(key) ?? '';
  }

  /** What another tab has stored under `key`, if this one has yet to show it. */
  unseen(key: string): string | undefined {
    const text = this.#storage.get(key);
    return text === this.#stored.peek().get(key) ? undefined : text;
  }

  /** An empty text removes the draft. Says whether storage took the change. */
  set(key: string, text: string): boolean {
    if (!text) this.#storage.remove(key);
    else if (text.length <= LONGEST) this.#storage.set(key, text);
    const isStored = (this.#storage.get(key) ?? '') === text;
    const refused = new Map(this.#refused.peek());
    if (isStored) refused.delete(key);
    else refused.set(key, text);
    batch(() => {
      this.#refused.value = refused;
      this.#catchUp();
    });
    return isStored;
  }

  #catchUp(): void {
    this.#stored.value = new Map(this.#storage.keys().map((key) => [key, this.#storage.get(key) ?? '']));
  }
}

export function freshKey(): string {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;
}
