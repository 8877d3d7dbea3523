import { JOBS, type JobName } from '../shared/work/jobs';
import { pool } from '../shared/work/workers';

/**
 * Has `size` workers run the app's jobs on the test's own thread, the latest first. `before` sees
 * each job's number, and may throw or hang in a worker's place.
 */
export function fakeWorkers(size: number, before: (job: number) => unknown = () => {}): void {
  const waiting: (() => void)[] = [];
  let jobs = 0;
  async function run(name: JobName, input: never) {
    const number = ++jobs;
    await new Promise<void>((turn) => {
      waiting.push(turn);
      setImmediate(() => waiting.pop()?.());
    });
    await before(number);
    return JOBS[name](input, () => {});
  }
  Object.assign(pool, { size, run });
}
