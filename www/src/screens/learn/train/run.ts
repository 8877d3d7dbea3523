import { batch, signal } from '@preact/signals';
import type { Problem, Progress, TrainingPlan } from '../../../base/core';
import type { RecordHandle } from '../../../base/storage/recordStore';
import { Driver } from '../../../shared/work/driver';
import { learnedGames, type PointSize } from '../../../shared/work/learning';
import { OVERTAKEN, SavedWork } from '../../../shared/work/saved';
import type { Origin } from '../../../shared/work/trainingJobs';
import type { OwnWorker } from '../../../shared/work/workers';
import { LAST_POINT, nextPoint, POINT } from './pace';
import type { Kept, Snapshot } from './stored';

export type Phase = 'resting' | 'training' | 'stopping';

type Past = Omit<Snapshot, 'progress'>;

/** One call to the training's worker, with what follows from its answer. */
type Step = () => Promise<void>;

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
  readonly saved: SavedWork<Kept>;
  /** Settles once the stored training, if any, has been taken up. */
  readonly restored: Promise<void>;

  #working = Promise.resolve();

  constructor(
    record: RecordHandle<Kept>,
    private readonly worker: OwnWorker,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.saved = new SavedWork(record);
    this.restored = this.recall();
  }

  /** Takes up the stored training, unless this tab has other work. */
  recall(): Promise<void> {
    return this.saved.recall(
      () => this.phase.peek() !== 'resting',
      (kept) => this.#show(kept ?? null),
    );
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
    this.#show(null);
    this.problems.value = [];
    if (!(await this.saved.erase())) await this.#giveWay();
  }

  get #isWanted(): boolean {
    return this.phase.peek() === 'training';
  }

  #begin(origin: Origin, past: Past): Promise<void> {
    if (this.phase.peek() === 'resting') this.#working = this.#work(origin, past);
    return this.#working;
  }

  async #work(origin: Origin, past: Past): Promise<void> {
    batch(() => {
      this.phase.value = 'training';
      this.problems.value = [];
    });
    const steps = this.#steps(origin, past);
    const driver = new Driver<Step, void>(
      // It ends with its last step, which comes after its last game.
      {
        take: () => steps.next().value,
        handIn() {},
        progress: () => ({ ...progressOf(this.snapshot.peek()), finished: false }),
      },
      { size: 1, run: (step) => step() },
    );
    await driver.start();
    this.worker.dismiss();
    batch(() => {
      this.problems.value = driver.problems.peek();
      this.snapshot.value = this.kept.peek();
      this.phase.value = 'resting';
    });
    if (driver.problems.peek().includes(OVERTAKEN)) await this.recall();
  }

  async #giveWay(): Promise<void> {
    this.problems.value = [OVERTAKEN];
    await this.recall();
  }

  /** Training, measuring and storing in turn. Each step is chosen once the one before has ended. */
  *#steps(origin: Origin, { points, ms }: Past): Generator<Step, undefined> {
    let state!: Snapshot;
    yield async () => {
      state = { progress: await this.worker.run('openTraining', origin), points, ms };
    };
    const began = this.now() - ms;
    const show = (change: Partial<Snapshot>) => {
      state = { ...state, ...change, ms: this.now() - began };
      this.snapshot.value = state;
    };
    let [keepAt, tookMs, trainedMs] = [this.now() + BETWEEN_CHECKPOINTS.ms, 0, 0];
    const keep = async () => {
      const from = this.now();
      const files = await this.worker.run('trainingFiles', null);
      if (!(await this.#store({ ...state, ...files }))) throw { problems: [OVERTAKEN] };
      keepAt = this.now() + Math.max(BETWEEN_CHECKPOINTS.ms, BETWEEN_CHECKPOINTS.times * (this.now() - from));
    };
    const measure = (size: PointSize) => async () => {
      const [from, games] = [this.now(), learnedGames(state.progress)];
      const against = await this.#measure(size, state.progress.finished);
      if (against) show({ points: [...state.points.filter((it) => it.games < games), { games, against }] });
      [tookMs, trainedMs] = [this.now() - from, 0];
    };

    show({});
    // So that there is always a checkpoint to go on from.
    if (state.progress.games === 0) yield keep;
    if (state.points.length === 0 && !state.progress.finished) yield measure(POINT);
    while (this.#isWanted && !state.progress.finished) {
      const [from, last] = [this.now(), state.points.at(-1)?.games ?? 0];
      const due = nextPoint({ games: last, tookMs }, state.progress.plan.games, state.ms);
      yield async () => show({ progress: await this.worker.run('trainOn', due.games) });
      trainedMs += this.now() - from;
      if (state.progress.finished || !this.#isWanted) break;
      const games = learnedGames(state.progress);
      if (games >= due.games || (games > last && trainedMs >= due.ms)) yield measure(POINT);
      if (this.now() >= keepAt) yield keep;
    }
    if (state.progress.finished) yield measure(LAST_POINT);
    yield keep;
  }

  /** The model's results. Stopping cuts the last point down to its fewest games, and drops any other. */
  async #measure(size: PointSize, isLast: boolean) {
    for (;;) {
      const against = await this.worker.run('measureOn', this.#isWanted ? size : { ...size, ms: 0 });
      if (against || !(this.#isWanted || isLast)) return against;
    }
  }

  #store(kept: Kept): Promise<boolean> {
    this.#show(kept);
    return this.saved.store(kept);
  }

  #show(kept: Kept | null): void {
    batch(() => {
      this.kept.value = kept;
      this.snapshot.value = kept;
    });
  }
}

export function progressOf(snapshot: Snapshot | null): Progress {
  const { games = 0, plan, finished = false } = snapshot?.progress ?? {};
  return { done: games, planned: plan?.games ?? 0, finished };
}
