import { type Signal, signal } from '@preact/signals';
import { parseJson } from '../json';
import type { StorageKey } from './inventory';
import { inBrowser, inTab, PrefixedStorage } from './webStorage';

/**
 * A choice that the browser remembers once the user has made it. Where storage is forbidden, it
 * lasts until the page closes.
 */
export function preference<T extends string>(
  name: StorageKey,
  fallback: T,
  allowed?: readonly T[],
): Signal<T> {
  const storage = new PrefixedStorage(inBrowser, name);
  const stored = storage.get() as T | undefined;
  const choice = signal(stored !== undefined && (allowed?.includes(stored) ?? true) ? stored : fallback);
  let known = choice.peek();
  choice.subscribe((value) => {
    if (value !== known) storage.set('', value);
    known = value;
  });
  return choice;
}

/** The same, which follows what other tabs choose. */
export function sharedPreference(name: StorageKey): Signal<string> {
  const choice = preference<string>(name, '');
  const storage = new PrefixedStorage(inBrowser, name);
  storage.follow(() => {
    choice.value = storage.get() ?? choice.peek();
  });
  return choice;
}

/**
 * State that a reload of this tab finds again. `check` makes it of whatever is stored, which is
 * undefined at first, and may be damaged or another version's.
 */
export function tabMemory<T>(name: StorageKey, check: (stored: unknown) => T): Signal<T> {
  const tab = new PrefixedStorage(inTab, name);
  const state = signal(check(parseJson(tab.get())));
  let known = state.peek();
  state.subscribe((value) => {
    if (value === known) return;
    known = value;
    // If it no longer fits, an older state must not come back in its place.
    tab.remove('');
    tab.set('', JSON.stringify(value));
  });
  return state;
}
