import { core, type WorkKind } from '../../base/core';

/** Short enough that paused work frees its workers without ending them. */
const SLICE_MS = 40;

/** More than any screen runs at once. */
const MOST_KEPT = 8;

/** One job of the work that `request` spells. */
type WorkOrder = { kind: WorkKind; request: string; job: string };

/** What this worker has set up, the least recently used first. */
const runners = new Map<string, core.Runner>();

/** Runs as much of a job as fits in a slice of time. */
export function runWork({ kind, request, job }: WorkOrder): string {
  const key = kind + request;
  const runner = runners.get(key) ?? new core.Runner(kind, request);
  // One that fails is not kept, since it may lack a model that the next try has.
  runners.delete(key);
  const done = runner.run(job, SLICE_MS);
  runners.set(key, runner);
  for (const [oldKey, old] of runners) {
    if (runners.size <= MOST_KEPT) break;
    runners.delete(oldKey);
    old.free();
  }
  return done;
}
