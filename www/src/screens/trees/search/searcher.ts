import { batch, signal } from '@preact/signals';
import {
  core,
  type Problem,
  problemsOf,
  type SearchFindings,
  type SearchProgress,
  type SearchRequest,
} from '../../../base/core';
import type { RecordHandle } from '../../../base/storage/recordStore';
import { OVERTAKEN } from '../../../shared/work/saved';
import { type Crew, runSteps } from './steps';
import type { Kept } from './stored';

/** A search as it stands. */
export type Snapshot = { request: SearchRequest; progress: SearchProgress; findings: SearchFindings | null };

/** How often a running search is shown and stored. */
const EVERY_MS = 400;

/** One page's search. It runs while other screens are shown, and goes on after a reload. */
export class Searcher {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly running = signal(false);
  /** Why it could not start, or go on. */
  readonly problems = signal<Problem[]>([]);
  /** Whether storage refused it, so that a reload would lose it. */
  readonly unsaved = signal(false);
  /** Settles once the stored search, if any, has been taken up. */
  readonly restored: Promise<void>;

  #current?: { request: SearchRequest; search: core.Search };
  #abort = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly record: RecordHandle<Kept>,
    private readonly crew: Crew,
  ) {
    this.restored = this.recall().then((wasRunning) => void (wasRunning && this.resume()));
  }

  /** Replaces the search, unless the request is refused. Settles when it no longer runs. */
  async start(request: SearchRequest): Promise<void> {
    if (this.#takeUp(request)) await this.resume();
  }

  /** Frees the workers. The best so far stays, and going on gives the same end as never pausing. */
  pause(): void {
    this.#abort.abort();
    this.#keep(false);
  }

  /** Gives up the rest of the budget, and measures the best so far. */
  finishNow(): Promise<void> {
    this.#abort.abort();
    this.#current?.search.stop();
    return this.resume();
  }

  async resume(): Promise<void> {
    if (!this.#current) return;
    this.#abort.abort();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.problems.value = [];
    this.#keep(true);
    try {
      await runSteps(this.#current.search, this.crew, signal, () => {
        this.#timer ??= setTimeout(() => this.#keep(true), EVERY_MS);
      });
    } catch (thrown) {
      if (!signal.aborted) this.problems.value = problemsOf(thrown);
    }
    if (!signal.aborted) this.#keep(false);
  }

  /**
   * Shows the stored search, unless this tab has work that storage does not hold. Says whether it
   * was stored while it ran.
   */
  async recall(): Promise<boolean> {
    let wasRunning = false;
    const take = (kept?: Kept) => {
      if (this.running.peek() || this.unsaved.peek()) return false;
      if (kept && this.#takeUp(kept.request, kept.checkpoint)) {
        wasRunning = kept.running;
        this.#show(false);
      }
      return true;
    };
    await this.record.recall(take).catch(() => {});
    return wasRunning;
  }

  #takeUp(request: SearchRequest, checkpoint?: string): boolean {
    try {
      const search = new core.Search(JSON.stringify(request), checkpoint);
      this.#abort.abort();
      this.#current?.search.free();
      this.#current = { request, search };
      return true;
    } catch (thrown) {
      this.problems.value = problemsOf(thrown);
      return false;
    }
  }

  #show(running: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#current) return;
    const { request, search } = this.#current;
    batch(() => {
      this.running.value = running;
      this.snapshot.value = { request, progress: search.progress(), findings: search.findings() };
    });
  }

  #keep(running: boolean): void {
    if (!this.#current) return;
    this.#show(running);
    const { request, search } = this.#current;
    void this.#store({ request, checkpoint: search.checkpoint(), running });
  }

  /** Gives way to another tab's search. One that storage has refused stays in memory. */
  async #store(kept: Kept): Promise<void> {
    const isWritten = await this.record.write(kept).catch(() => undefined);
    if (isWritten !== false || this.unsaved.peek()) {
      this.unsaved.value = !isWritten;
      return;
    }
    this.#abort.abort();
    this.#show(false);
    await this.recall();
    this.problems.value = [OVERTAKEN];
  }
}
