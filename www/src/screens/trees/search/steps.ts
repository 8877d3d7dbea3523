import type { core } from '../../../base/core';
import { runJob, WORKERS } from '../../../shared/work/workers';

/** The workers, as a search sees them. */
export type Crew = { size: number; run: (job: string, signal: AbortSignal) => Promise<string> };

export const crew: Crew = { size: WORKERS, run: (job, signal) => runJob('searchJob', job, { signal }) };

/**
 * Runs `search` to its end. Once `signal` is aborted, it rejects and never touches `search` again.
 * It queues no more jobs than there are workers, so that other screens' work gets its turn.
 */
export async function runSteps(
  search: core.Search,
  crew: Crew,
  signal: AbortSignal,
  onHandIn: () => void = () => {},
): Promise<void> {
  const failed = new AbortController();
  const over = failed.signal;
  signal.addEventListener('abort', () => failed.abort(signal.reason), { signal: over });
  const work = async (jobs: string[]) => {
    for (let job = jobs.shift(); job !== undefined; job = jobs.shift()) {
      const done = await crew.run(job, over);
      over.throwIfAborted();
      search.handIn(done);
      onHandIn();
    }
  };
  try {
    for (;;) {
      signal.throwIfAborted();
      const jobs = search.jobs();
      if (jobs.length === 0) return;
      await Promise.all(Array.from({ length: crew.size }, () => work(jobs)));
    }
  } finally {
    failed.abort();
  }
}
