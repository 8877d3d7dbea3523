import { batch, signal } from '@preact/signals';
import { type Problem, problemsOf, type TrainingPlan } from '../../../base/core';
import type { RecordHandle } from '../../../base/storage/recordStore';
import { OVERTAKEN } from '../../../shared/work/saved';
import type { Origin } from '../../../shared/work/trainingJobs';
import type { OwnWorker } from '../../../shared/work/workers';
import { LAST_POINT, learnedGames, nextPoint, POINT, type PointSize } from './pace';
import type { Kept, Snapshot } from './stored';

export type Phase = 'resting' | 'training' | 'stopping';

type Past = Omit<Snapshot, 'progress'>;

/** Between checkpoints: `ms`, or if one is slow to make, so many `times` as long as it took. */
const BETWEEN_CHECKPOINTS = { ms: 10_000, times: 20 };

/** One learner's training in one game. It goes on while other screens are shown. */
export class TrainingRun {
  readonly snapshot = signal<Snapshot | null>(null);
  /** The last checkpoint. At rest, the snapshot is this. */
  readonly kept = signal<Kept | null>(null);
  readonly phase = signal<Phase>('resting');
  /** Why it could not start, or go on. */
  readonly problems = signal<Problem[]>([]);
  /** Whether storage refused the last checkpoint, so that a reload would lose it. */
  readonly unsaved = signal(false);
  /** Settles once the stored training, if any, has been taken up. */
  readonly restored: Promise<void>;

  #working = Promise.resolve();

  constructor(
    private readonly record: RecordHandle<Kept>,
    private readonly worker: OwnWorker,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.restored = this.recall();
  }

  /** Takes up the stored training, unless this tab has work that storage does not hold. */
  async recall(): Promise<void> {
    const take = (kept?: Kept) => {
      const isFree = this.phase.peek() === 'resting' && !this.unsaved.peek();
      if (isFree) this.#show(kept ?? null);
      return isFree;
    };
    await this.record.recall(take).catch(() => {});
  }

  /** Replaces the training, unless the plan is refused. Settles when it rests. */
  start(plan: TrainingPlan): Promise<void> {
    return this.#begin({ plan }, { points: [], ms: 0 });
  }

  /** Goes on from the last checkpoint, to the planned games or to `games` in all. */
  async goOn(games?: number): Promise<void> {
    const kept = this.kept.peek();
    if (kept) await this.#begin({ checkpoint: kept.checkpoint, games }, kept);
  }

  /** Rests at the end of the batch at hand. Going on gives the same model as never stopping. */
  stop(): void {
    if (this.phase.peek() === 'training') this.phase.value = 'stopping';
  }

  /** Takes up a training from elsewhere in place of its own. */
  async adopt(kept: Kept): Promise<void> {
    this.stop();
    await this.#working;
    this.problems.value = [];
    if (!(await this.#store(kept))) return this.#giveWay();
    // All that going on does to a finished one is to measure it.
    if (kept.progress.finished) void this.goOn();
  }

  /** Forgets a training that rests, and frees its storage. */
  async discard(): Promise<void> {
    batch(() => {
      this.#show(null);
      this.problems.value = [];
      this.unsaved.value = false;
    });
    // What cannot be erased now is replaced by the next training.
    if (!(await this.record.erase().catch(() => true))) await this.#giveWay();
  }

  get #isWanted(): boolean {
    return this.phase.peek() === 'training';
  }

  #begin(origin: Origin, past: Past): Promise<void> {
    if (this.phase.peek() === 'resting') this.#working = this.#work(origin, past);
    return this.#working;
  }

  async #work(origin: Origin, { points, ms }: Past): Promise<void> {
    batch(() => {
      this.phase.value = 'training';
      this.problems.value = [];
    });
    let isOvertaken = false;
    try {
      await this.#train({ progress: await this.worker.run('openTraining', origin), points, ms });
    } catch (thrown) {
      if (thrown === OVERTAKEN) isOvertaken = true;
      else this.problems.value = problemsOf(thrown);
    }
    this.worker.dismiss();
    batch(() => {
      this.snapshot.value = this.kept.peek();
      this.phase.value = 'resting';
    });
    if (isOvertaken) await this.#giveWay();
  }

  async #giveWay(): Promise<void> {
    this.problems.value = [OVERTAKEN];
    await this.recall();
  }

  async #train(first: Snapshot): Promise<void> {
    const began = this.now() - first.ms;
    let state = first;
    const show = (change: Partial<Snapshot>) => {
      state = { ...state, ...change, ms: this.now() - began };
      this.snapshot.value = state;
    };
    let [keepAt, tookMs, trainedMs] = [this.now() + BETWEEN_CHECKPOINTS.ms, 0, 0];
    const keep = async () => {
      const from = this.now();
      const files = await this.worker.run('trainingFiles', null);
      if (!(await this.#store({ ...state, ...files }))) throw OVERTAKEN;
      keepAt = this.now() + Math.max(BETWEEN_CHECKPOINTS.ms, BETWEEN_CHECKPOINTS.times * (this.now() - from));
    };
    const measure = async (size: PointSize) => {
      const [from, games] = [this.now(), learnedGames(state.progress)];
      const against = await this.#measure(size, state.progress.finished);
      if (against) show({ points: [...state.points.filter((it) => it.games < games), { games, against }] });
      [tookMs, trainedMs] = [this.now() - from, 0];
    };

    show({});
    // So that there is always a checkpoint to go on from.
    if (state.progress.games === 0) await keep();
    if (state.points.length === 0 && !state.progress.finished) await measure(POINT);
    while (this.#isWanted && !state.progress.finished) {
      const [from, last] = [this.now(), state.points.at(-1)?.games ?? 0];
      const due = nextPoint({ games: last, tookMs }, state.progress.plan.games, state.ms);
      show({ progress: await this.worker.run('trainOn', due.games) });
      trainedMs += this.now() - from;
      if (state.progress.finished || !this.#isWanted) break;
      const games = learnedGames(state.progress);
      if (games >= due.games || (games > last && trainedMs >= due.ms)) await measure(POINT);
      if (this.now() >= keepAt) await keep();
    }
    if (state.progress.finished) await measure(LAST_POINT);
    await keep();
  }

  /** The model's results. Stopping cuts the last point down to its fewest games, and drops any other. */
  async #measure(size: PointSize, isLast: boolean) {
    for (;;) {
      const against = await this.worker.run('measureOn', this.#isWanted ? size : { ...size, ms: 0 });
      if (against || !(this.#isWanted || isLast)) return against;
    }
  }

  /** False if another tab's training is in the way. One that storage has refused stays in memory. */
  async #store(kept: Kept): Promise<boolean> {
    this.#show(kept);
    const isWritten = await this.record.write(kept).catch(() => undefined);
    if (isWritten === false && !this.unsaved.peek()) return false;
    this.unsaved.value = !isWritten;
    return true;
  }

  #show(kept: Kept | null): void {
    batch(() => {
      this.kept.value = kept;
      this.snapshot.value = kept;
    });
  }
}
