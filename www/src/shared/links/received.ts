import type { Signal } from '@preact/signals';
import { tabMemory } from '../../base/storage/preference';

/** A file that a link has opened, by its id in the library, and the simulation that made the link. */
type Received = { id: string; model: number };

/** The last file of this kind that a link opened. The offer to keep it outlasts the screen and a reload. */
export function lastReceived(kind: 'strategy' | 'robot'): Signal<Received | null> {
  return tabMemory(`received.${kind}`, (stored) => {
    const { id, model } = Object(stored);
    return typeof id === 'string' && typeof model === 'number' ? { id, model } : null;
  });
}
