import { proxy, wrap } from 'comlink';
import type { WorkKind } from '../../base/core';
import { compiledCore } from '../../base/core/load';
import { supplyModel } from '../models/supply';
import type { Workers } from './driver';
import type { JobInput, JobName, JobResult } from './jobs';
import { type JobOptions, Pool, type PoolWorker } from './pool';
import type { Service } from './worker';
import CoreWorker from './worker?worker';

function spawn(): PoolWorker {
  const worker = new CoreWorker();
  const service = wrap<Service>(worker);
  const life = `sakusen-worker-${Math.random()}`;
  const started = compiledCore().then((module) => service.start(module, life, proxy(supplyModel)));
  return {
    async run(name, input, report) {
      await started;
      return service.run(name as JobName, input, proxy(report));
    },
    died: new Promise((resolve) => {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        resolve(event);
      });
      // A worker that the browser ends sends no event, but it does let go of its lock.
      started.then(() => navigator.locks?.request(life, resolve)).catch(() => {});
    }),
    stop: () => worker.terminate(),
  };
}

/** Leaves a core to the page, but has two workers so that a long job never holds up a short one. */
export const pool = new Pool(spawn, Math.max(2, (globalThis.navigator?.hardwareConcurrency || 2) - 1));

/** Runs one of `JOBS` in a worker. Show what it throws with `problemsOf`, unless it was aborted. */
export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>, options?: JobOptions) {
  return pool.run(name, input, options) as Promise<JobResult<Name>>;
}

/** The shared workers, for the jobs of the work that `request` spells. */
export function workersFor(kind: WorkKind, request: string): Workers<string, string> {
  return { size: pool.size, run: (job, signal) => runJob('work', { kind, request, job }, { signal }) };
}

/** A worker for jobs that keep state in it between calls. It starts with the first of them. */
export type OwnWorker = { run: typeof runJob; dismiss(): void };

export function ownWorker(): OwnWorker {
  const own = new Pool(spawn, 1);
  return {
    run: (name, input, options) => own.run(name, input, options) as Promise<JobResult<typeof name>>,
    dismiss: () => own.dismiss(),
  };
}
