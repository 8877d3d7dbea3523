import type { Showing, TrainingProgress } from '../../../base/core';
import { RecordStore } from '../../../base/storage/recordStore';

/** The model after so many games of self-play, against random, alpha-beta and MCTS. */
export type Point = { games: number; against: Showing[] };

/** A training as it is shown. */
export type Snapshot = { progress: TrainingProgress; points: Point[]; ms: number };

/** A training as it is stored: at one moment, with its files of that moment. */
export type Kept = Snapshot & { checkpoint: Blob; model: Blob };

export const trainings = new RecordStore<Kept>({
  database: 'sakusen-trainings',
  store: 'trainings',
  version: 1,
  isWhole: ({ checkpoint, model, progress, points }) =>
    [checkpoint, model].every((file) => file instanceof Blob) &&
    Boolean(progress?.plan) &&
    Array.isArray(points),
});
