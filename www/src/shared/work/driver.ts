import { batch, type Signal, signal } from '@preact/signals';
import { type Problem, type Progress, problemsOf } from '../../base/core';

/** Long work as the core offers it. Its end does not depend on the order in which its jobs come back. */
type Work<Job, Done> = { take(): Job | undefined; handIn(done: Done): void; progress(): Progress };

/** Who runs the jobs, and how many at once. */
export type Workers<Job, Done> = { size: number; run(job: Job, signal: AbortSignal): Promise<Done> };

/** Growing results are shown every `ms`, or if that is slow, after so many `times` as long as it took. */
const BETWEEN_SHOWINGS = { ms: 150, times: 10 };

/** A job that goes on for longer after a pause is in a slow match, so its worker is ended. */
const GRACE_MS = 400;

/** Drives any long work. It queues no more jobs than there are workers, so that other work gets its turn. */
export class Driver<Job = string, Done = string> {
  readonly state: Signal<'running' | 'paused' | 'done'>;
  /** As it was last shown. */
  readonly progress: Signal<Progress>;
  /** Why it paused, if nobody asked for that. */
  readonly problems = signal<Problem[]>([]);

  readonly #work: Work<Job, Done>;
  readonly #workers: Workers<Job, Done>;
  readonly #out = new Set<{ job: Job }>();
  /** The jobs that were out at a pause. The work does not hand them out a second time. */
  readonly #owed: Job[] = [];
  #abort = new AbortController();
  #rested = Promise.resolve();
  #rest = () => {};
  #showing: ReturnType<typeof setTimeout> | undefined;
  #showAfter = BETWEEN_SHOWINGS.ms;

  constructor(work: Work<Job, Done>, workers: Workers<Job, Done>) {
    this.#work = work;
    this.#workers = workers;
    this.progress = signal(work.progress());
    this.state = signal(this.progress.peek().finished ? 'done' : 'paused');
  }

  /** How far it has come, from 0 to 1. */
  get fraction(): number {
    return fractionOf(this.progress.value);
  }

  /** Settles once it no longer runs, for whatever reason. */
  get rested(): Promise<void> {
    return this.#rested;
  }

  /** Starts, or goes on to the same end as if it had never paused. */
  start(): Promise<void> {
    if (this.state.peek() !== 'paused') return this.#rested;
    this.#abort = new AbortController();
    this.#rested = new Promise((resolve) => {
      this.#rest = resolve;
    });
    this.#enter('running');
    this.#handOut();
    return this.#rested;
  }

  /** Frees the workers, and keeps what has been handed in. */
  pause(): void {
    this.#stop('paused');
  }

  /** Runs it to its end. Rejects with its problems, or once `signal` is aborted. */
  async finish(signal: AbortSignal, onProgress: (progress: Progress) => void = () => {}): Promise<void> {
    const pause = () => this.pause();
    signal.addEventListener('abort', pause);
    const stopTelling = this.progress.subscribe(onProgress);
    await (signal.aborted ? pause() : this.start());
    stopTelling();
    signal.removeEventListener('abort', pause);
    signal.throwIfAborted();
    if (this.state.peek() !== 'done') throw { problems: this.problems.peek() };
  }

  /** Sees each result after the work has taken it. */
  protected receive(_done: Done): void {}

  /** Publishes the results: now and then while it runs, and with each change of `state`. */
  protected show(): void {}

  #handOut(): void {
    while (this.#out.size < this.#workers.size) {
      const job = this.#owed.shift() ?? this.#work.take();
      if (job === undefined) break;
      const sent = { job };
      this.#out.add(sent);
      const { signal } = this.#abort;
      this.#workers
        .run(job, signal)
        .then((done) => this.#out.has(sent) && this.#handIn(sent, done))
        .catch((thrown) => signal === this.#abort.signal && this.#stop('paused', problemsOf(thrown)));
    }
    if (this.#out.size === 0) this.#stop('done');
  }

  #handIn(sent: { job: Job }, done: Done): void {
    this.#work.handIn(done);
    this.#out.delete(sent);
    this.receive(done);
    if (this.#work.progress().finished) {
      this.#stop('done');
    } else {
      this.#showing ??= setTimeout(() => this.#show(), this.#showAfter);
      this.#handOut();
    }
  }

  #stop(state: 'paused' | 'done', problems: Problem[] = []): void {
    if (this.state.peek() !== 'running') return;
    const abort = this.#abort;
    if (this.#out.size > 0) setTimeout(() => abort.abort(), GRACE_MS);
    this.#owed.push(...[...this.#out].map(({ job }) => job));
    this.#out.clear();
    this.#rest();
    this.#enter(state, problems);
  }

  #enter(state: Driver['state']['value'], problems: Problem[] = []): void {
    batch(() => {
      this.state.value = state;
      this.problems.value = problems;
      this.#show();
    });
  }

  #show(): void {
    clearTimeout(this.#showing);
    this.#showing = undefined;
    const from = performance.now();
    batch(() => {
      this.progress.value = this.#work.progress();
      this.show();
    });
    this.#showAfter = Math.max(BETWEEN_SHOWINGS.ms, BETWEEN_SHOWINGS.times * (performance.now() - from));
  }
}

/** From 0 to 1, which only finished work reaches. */
export function fractionOf({ done, planned, finished }: Progress): number {
  return finished ? 1 : Math.min(done / Math.max(planned, 1), 0.99);
}
