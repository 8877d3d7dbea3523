import { computed, signal } from '@preact/signals';
import {
  type Problem,
  problemsOf,
  type SearchFindings,
  type SearchProgress,
  type SearchRequest,
} from '../../base/core';
import type { RecordHandle } from '../../base/storage/recordStore';
import { whenStorageMayDiffer } from '../../base/storage/restorations';
import { OVERTAKEN, SavedWork } from '../work/saved';
import { SearchRun } from '../work/search';
import { type Kept, searches } from './stored';

/** A search as it stands. */
export type Snapshot = { request: SearchRequest; progress: SearchProgress; findings: SearchFindings | null };

/** One page's search. It runs while other screens are shown, and goes on after a reload. */
export class Searcher {
  readonly run = signal<SearchRun | null>(null);
  readonly snapshot = signal<Snapshot | null>(null);
  readonly running = computed(() => this.run.value?.state.value === 'running');
  /** Why it could not start, or go on. */
  readonly problems = signal<Problem[]>([]);
  readonly saved: SavedWork<Kept>;
  /** Settles once the stored search, if any, has been taken up. */
  readonly restored: Promise<void>;

  constructor(record: RecordHandle<Kept>) {
    this.saved = new SavedWork(record);
    this.restored = this.recall().then((wasRunning) => void (wasRunning && this.run.peek()?.start()));
  }

  /** Replaces the search, unless the request is refused. Settles when it no longer runs. */
  async start(request: SearchRequest, checkpoint?: string): Promise<void> {
    await this.#takeUp(request, checkpoint)?.start();
  }

  /** Gives up the rest of the budget, and measures the best so far. */
  async finishNow(): Promise<void> {
    const run = this.run.peek();
    if (!run) return;
    run.search.stop();
    // From its checkpoint, so that it need not wait for the jobs that are out.
    await this.start(run.request, run.search.checkpoint());
  }

  /** Shows the stored search, unless this tab has other work. Says whether it was stored while it ran. */
  async recall(): Promise<boolean> {
    let wasRunning = false;
    await this.saved.recall(
      () => this.running.peek(),
      (kept) => {
        if (kept && this.#takeUp(kept.request, kept.checkpoint)) wasRunning = kept.running;
      },
    );
    return wasRunning;
  }

  #takeUp(request: SearchRequest, checkpoint?: string): SearchRun | undefined {
    try {
      const [old, run] = [this.run.peek(), new SearchRun(request, checkpoint)];
      this.run.value = run;
      old?.pause();
      old?.search.free();
      run.onShow = () => void this.#keep(run);
      this.#show(run);
      return run;
    } catch (thrown) {
      this.problems.value = problemsOf(thrown);
      return undefined;
    }
  }

  #show({ request, search }: SearchRun): void {
    this.snapshot.value = { request, progress: search.soFar(), findings: search.findings() };
  }

  /** Shows and stores it, or gives way to another tab's search. */
  async #keep(run: SearchRun): Promise<void> {
    if (run !== this.run.peek()) return;
    this.#show(run);
    this.problems.value = run.problems.peek();
    const kept = { request: run.request, checkpoint: run.search.checkpoint(), running: this.running.peek() };
    if (await this.saved.store(kept)) return;
    run.pause();
    await this.recall();
    this.problems.value = [OVERTAKEN];
  }
}

const searchers = new Map<string, Searcher>();

whenStorageMayDiffer(() => {
  for (const searcher of searchers.values()) void searcher.recall();
});

/** The search that `game` keeps under `name`. It outlives its screen. */
export function searcherOf(game: string, name: 'search' | 'beat' | 'tune' | 'coevolve' | 'advice'): Searcher {
  const key = `${game}/${name}`;
  const searcher = searchers.get(key) ?? new Searcher(searches.at(key));
  searchers.set(key, searcher);
  return searcher;
}
