import { type Signal, signal } from '@preact/signals';
import { parseJson } from '../json';
import { PrefixedStorage } from './webStorage';

/**
 * A choice that the browser remembers once the user has made it. Where storage is forbidden, it
 * lasts until the page closes.
 */
export function preference<T extends string>(name: string, fallback: T, allowed?: readonly T[]): Signal<T> {
  const key = `sakusen.${name}`;
  const stored = read(key) as T | null;
  const choice = signal(stored !== null && (allowed?.includes(stored) ?? true) ? stored : fallback);
  let known = choice.peek();
  choice.subscribe((value) => {
    if (value !== known) write(key, value);
    known = value;
  });
  return choice;
}

/** The same, which follows what other tabs choose. */
export function sharedPreference(name: string): Signal<string> {
  const choice = preference<string>(name, '');
  globalThis.addEventListener?.('storage', ({ key }) => {
    // Not the event's value, which may be outdated, and would be written back.
    if (key === `sakusen.${name}`) choice.value = read(key) ?? choice.peek();
  });
  return choice;
}

/**
 * State that a reload of this tab finds again. `check` makes it of whatever is stored, which is
 * undefined at first, and may be damaged or another version's.
 */
export function tabMemory<T>(name: string, check: (stored: unknown) => T): Signal<T> {
  const tab = new PrefixedStorage(() => sessionStorage, 'sakusen.');
  const state = signal(check(parseJson(tab.get(name))));
  let known = state.peek();
  state.subscribe((value) => {
    if (value === known) return;
    known = value;
    // If it no longer fits, an older state must not come back in its place.
    tab.remove(name);
    tab.set(name, JSON.stringify(value));
  });
  return state;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The library tells the user about storage; a lost preference needs no second warning.
  }
}
