import { computed } from '@preact/signals';
import { inTab, PrefixedStorage } from '../../base/storage/webStorage';
import { Drafts, freshKey } from './drafts';

const PREFIX = 'typed-log.';
const SHOWN = 'shown';

/** The game log that is being typed for one game. Every tab shows the same one. */
export class TypedLog {
  readonly #drafts: Drafts;

  /** Logs that another would have overwritten. */
  readonly aside = computed(() =>
    [...this.#drafts.texts.value]
      .filter(([key]) => key !== SHOWN)
      .map(([key, text]) => ({ key, text }))
      .sort((a, b) => a.key.localeCompare(b.key)),
  );

  constructor(game: string) {
    this.#drafts = new Drafts(`${PREFIX}${game}.`);
    // Version 0.1 kept a log for each tab.
    const ofTab = new PrefixedStorage(inTab, PREFIX);
    const text = ofTab.get(game);
    if (!text) return;
    if (this.value.trim()) this.setAside(text);
    else this.value = text;
    if (!this.unsaved) ofTab.remove(game);
  }

  get value(): string {
    return this.#drafts.get(SHOWN);
  }

  set value(text: string) {
    const unseen = this.#drafts.unseen(SHOWN);
    this.#drafts.set(SHOWN, text);
    if (unseen) this.setAside(unseen);
  }

  get unsaved(): boolean {
    return this.#drafts.unsaved.value;
  }

  holds(text: string): boolean {
    return [...this.#drafts.texts.value.values()].includes(text);
  }

  setAside(text: string): void {
    if (text.trim() && !this.holds(text)) this.#drafts.set(freshKey(), text);
  }

  /** Shows a log that was set aside, and sets aside the one that was shown. */
  swap(key: string): void {
    const [shown, wanted] = [this.value, this.#drafts.get(key)];
    if (!wanted) return;
    this.value = wanted;
    this.discard(key);
    this.setAside(shown);
  }

  discard(key: string): void {
    this.#drafts.set(key, '');
  }
}

const logs = new Map<string, TypedLog>();

export function typedLog(game: string): TypedLog {
  const log = logs.get(game) ?? new TypedLog(game);
  logs.set(game, log);
  return log;
}
