import { expect, test, vi } from 'vitest';
import { problemsOf, refusal } from '../../base/core/problems';
import { Pool, type PoolWorker } from './pool';

/** A worker whose jobs end when the test says so. */
class Puppet implements PoolWorker {
  jobs: {
    input: unknown;
    report: (fraction: number) => void;
    end: (result: unknown) => void;
    fail: (error: unknown) => void;
  }[] = [];
  stop = vi.fn();
  die = () => {};
  died = new Promise<void>((resolve) => {
    this.die = resolve;
  });

  run(_name: string, input: unknown, report: (fraction: number) => void) {
    return new Promise((end, fail) => this.jobs.push({ input, report, end, fail }));
  }
}

function poolOf(size: number) {
  const workers: Puppet[] = [];
  const pool = new Pool(() => workers[workers.push(new Puppet()) - 1] as Puppet, size);
  return { pool, workers, inputs: () => workers.map(({ jobs }) => jobs.map(({ input }) => input)) };
}

const settle = () => new Promise((resolve) => setTimeout(resolve));

test('jobs beyond the pool’s size wait, in order, for a worker that is used again', async () => {
  const { pool, workers, inputs } = poolOf(2);
  const results = ['a', 'b', 'c', 'd'].map((input) => pool.run('job', input));
  await settle();
  expect(inputs()).toEqual([['a'], ['b']]);
  workers[1]?.jobs[0]?.end('B');
  expect(await results[1]).toBe('B');
  await settle();
  expect(inputs()).toEqual([['a'], ['b', 'c']]);
});

test('cancelling a running job stops its worker and its progress, and the next gets a fresh one', async () => {
  const { pool, workers, inputs } = poolOf(1);
  const [control, onProgress] = [new AbortController(), vi.fn()];
  const job = pool.run('job', 'a', { signal: control.signal, onProgress });
  void pool.run('job', 'b');
  workers[0]?.jobs[0]?.report(0.25);
  control.abort();
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  workers[0]?.jobs[0]?.report(0.5);
  await settle();
  expect(onProgress.mock.calls).toEqual([[0.25]]);
  expect(workers[0]?.stop).toHaveBeenCalled();
  expect(inputs()).toEqual([['a'], ['b']]);
});

test('a job cancelled while it waits never runs and takes no place', async () => {
  const { pool, workers, inputs } = poolOf(1);
  const control = new AbortController();
  void pool.run('job', 'a');
  const waiting = pool.run('job', 'b', { signal: control.signal });
  void pool.run('job', 'c');
  control.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  workers[0]?.jobs[0]?.end(null);
  await settle();
  expect(inputs()).toEqual([['a', 'c']]);
});

test.each([
  ['dies', (worker?: Puppet) => worker?.die()],
  ['traps', (worker?: Puppet) => worker?.jobs[0]?.fail(new Error('unreachable'))],
])('a worker that %s is reported and replaced', async (_, mishap) => {
  const { pool, workers, inputs } = poolOf(1);
  const job = pool.run('job', 'a').catch(problemsOf);
  mishap(workers[0]);
  expect(await job).toMatchObject([{ message: { en: expect.stringContaining('stopped unexpectedly') } }]);
  void pool.run('job', 'b');
  expect(inputs()).toEqual([['a'], ['b']]);
});

test('a worker that died while idle gets no job', async () => {
  const { pool, workers, inputs } = poolOf(1);
  void pool.run('job', 'a');
  workers[0]?.jobs[0]?.end(null);
  await settle();
  workers[0]?.die();
  await settle();
  void pool.run('job', 'b');
  expect(inputs()).toEqual([['a'], ['b']]);
});

test('bad input is passed on as it is, and costs no worker', async () => {
  const { pool, workers, inputs } = poolOf(1);
  const refused = refusal({ ja: 'だめ', en: 'no' });
  const job = pool.run('job', 'a');
  workers[0]?.jobs[0]?.fail(refused);
  await expect(job).rejects.toBe(refused);
  void pool.run('job', 'b');
  expect(inputs()).toEqual([['a', 'b']]);
});
