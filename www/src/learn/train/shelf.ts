import { openDB } from 'idb';
import type { Showing, TrainingProgress } from '../../core';

/** The model after so many games of self-play, against random, alpha-beta and MCTS. */
export type Point = { games: number; against: Showing[] };

/** A training as it is shown. */
export type Snapshot = { progress: TrainingProgress; points: Point[]; ms: number };

/** A training as it is stored: at one moment, with its files of that moment. */
export type Kept = Snapshot & { checkpoint: Blob; model: Blob };

/** Where one training is kept. Any call rejects if storage is full or forbidden. */
export type Shelf = {
  read(): Promise<Kept | undefined>;
  write(kept: Kept): Promise<unknown>;
  erase(): Promise<void>;
};

const STORE = 'trainings';

let opened: ReturnType<typeof openDB> | undefined;

/** Has a database of its own: a checkpoint is large, and must never endanger the library. */
function database() {
  opened ??= openDB('sakusen-trainings', 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) });
  return opened;
}

export function shelfFor(key: string): Shelf {
  return {
    async read() {
      const found: Partial<Kept> | undefined = await (await database()).get(STORE, key);
      const isWhole =
        found?.checkpoint instanceof Blob && found.progress?.plan && Array.isArray(found.points);
      return isWhole ? (found as Kept) : undefined;
    },
    write: async (kept) => (await database()).put(STORE, kept, key),
    erase: async () => (await database()).delete(STORE, key),
  };
}
