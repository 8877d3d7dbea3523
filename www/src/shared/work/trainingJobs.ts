import { core, type Showing, type TrainingPlan, type TrainingProgress } from '../../base/core';
import { learnedGames, type PointSize } from './learning';

/** A new training, or the checkpoint of one and perhaps how many games it is now to have in all. */
export type Origin = { plan: TrainingPlan } | { checkpoint: Blob; games?: number };

/** Short enough that the page shows steady progress, and that Stop is heard soon. */
const SLICE_MS = 150;

/** A training is too large to travel with each job, so it stays in a worker of its own. */
let training: core.Training | undefined;
let measuring: { gauge: core.Gauge; spentMs: number[] } | undefined;

function opened(): core.Training {
  if (!training) throw new Error('the worker has lost its training');
  return training;
}

function dropGauge(): void {
  measuring?.gauge.free();
  measuring = undefined;
}

const blobOf = (bytes: Uint8Array) => new Blob([bytes as BlobPart]);

export const TRAINING_JOBS = {
  async openTraining(origin: Origin): Promise<TrainingProgress> {
    dropGauge();
    training?.free();
    training = undefined;
    if ('plan' in origin) {
      training = core.Training.start(origin.plan);
    } else {
      training = core.Training.resume(new Uint8Array(await origin.checkpoint.arrayBuffer()));
      if (origin.games !== undefined) training.extendTo(origin.games);
    }
    return training.soFar();
  },

  /** Trains for a slice of time, or until the model has learned from `games`. */
  trainOn(games: number): TrainingProgress {
    dropGauge();
    const [work, end] = [opened(), performance.now() + SLICE_MS];
    const runner = work.runner();
    for (let job = work.take(); job; job = work.take()) {
      work.handIn(runner.run(job, SLICE_MS));
      if (learnedGames(work.soFar()) >= games || performance.now() >= end) break;
    }
    runner.free();
    return work.soFar();
  },

  /** Plays the model against the standard opponents for a slice of time. Gives the results once it has all. */
  measureOn({ fewest, most, ms }: PointSize): Showing[] | undefined {
    measuring ??= { gauge: opened().gauge(), spentMs: [] };
    const { gauge, spentMs } = measuring;
    const end = performance.now() + SLICE_MS;
    for (const [opponent, { wins, draws, losses }] of gauge.showings().entries()) {
      let games = wins + draws + losses;
      while (games < ((spentMs[opponent] ?? 0) < ms ? most : fewest)) {
        const from = performance.now();
        if (from >= end) return undefined;
        games = gauge.playRound(opponent);
        spentMs[opponent] = (spentMs[opponent] ?? 0) + performance.now() - from;
      }
    }
    return gauge.showings();
  },

  /** As blobs, which reach the page and its storage without being copied through its memory. */
  trainingFiles(_: null): { checkpoint: Blob; model: Blob } {
    dropGauge();
    return { checkpoint: blobOf(opened().checkpoint()), model: blobOf(opened().model()) };
  },
};
