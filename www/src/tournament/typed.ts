import { type Signal, signal } from '@preact/signals';
import { Slate } from '../library/slate';

const inTab = new Slate(() => sessionStorage, 'sakusen.typed-log.');
const texts = new Map<string, Signal<string>>();

/**
 * The game log that is being typed for `game`. It survives a reload, but not the tab, since a log
 * that is met again days later may be stored twice.
 */
export function typedLog(game: string): Signal<string> {
  const known = texts.get(game);
  if (known) return known;
  const text = signal(inTab.get(game) ?? '');
  texts.set(game, text);
  globalThis.addEventListener?.('pagehide', () => {
    // If it no longer fits, an older text must not come back in its place. So long a log was
    // pasted, and is still where it came from.
    inTab.remove(game);
    if (text.peek()) inTab.set(game, text.peek());
  });
  return text;
}
