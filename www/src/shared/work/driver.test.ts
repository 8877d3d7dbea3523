import { afterEach, expect, test, vi } from 'vitest';
import { refusal } from '../../base/core/problems';
import { Driver } from './driver';

/** Work of the jobs 1 to `planned`, on two workers that answer when the test says so. */
function counting(planned: number, enough = planned) {
  const handedIn: number[] = [];
  const sent: { job: number; signal: AbortSignal; end: () => void; fail: (thrown: unknown) => void }[] = [];
  let taken = 0;
  const driver = new Driver<number, number>(
    {
      take: () => (taken < planned ? ++taken : undefined),
      handIn: (job) => void handedIn.push(job),
      progress: () => ({ done: handedIn.length, planned, finished: handedIn.length >= enough }),
    },
    {
      size: 2,
      run: (job, signal) => new Promise((end, fail) => sent.push({ job, signal, end: () => end(job), fail })),
    },
  );
  async function answer(...places: number[]) {
    for (const place of places) sent[place]?.end();
    await new Promise(setImmediate);
  }
  return { driver, handedIn, sent, answer, jobs: () => sent.map(({ job }) => job) };
}

afterEach(() => void vi.useRealTimers());

test('each worker has one job at a time, and progress is shown now and then', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { driver, answer, jobs } = counting(4);
  void driver.start();
  expect(jobs()).toEqual([1, 2]);
  await answer(1);
  expect([jobs(), driver.fraction]).toEqual([[1, 2, 3], 0]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(driver.fraction).toBe(0.25);
  await answer(0, 2);
  await answer(3);
  expect([driver.state.value, driver.fraction]).toEqual(['done', 1]);
});

test('the jobs that were out at a pause are sent again, and count once', async () => {
  const { driver, handedIn, answer, jobs } = counting(2);
  void driver.start();
  driver.pause();
  const rested = driver.start();
  await answer(0, 1, 2, 3);
  await rested;
  expect([jobs(), handedIn]).toEqual([
    [1, 2, 1, 2],
    [1, 2],
  ]);
});

test.each([
  ['a pause', 2],
  ['an early end', 1],
])('after %s a busy worker is ended, though not at once', async (_, enough) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { driver, sent, answer } = counting(2, enough);
  void driver.start();
  await answer(0);
  driver.pause();
  expect([driver.state.value, driver.progress.value.done]).toEqual([enough === 1 ? 'done' : 'paused', 1]);
  expect(sent[1]?.signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1000);
  expect(sent[1]?.signal.aborted).toBe(true);
});

test('a worker that dies pauses the work with the reason, and its job is not lost', async () => {
  const { driver, handedIn, sent, answer } = counting(2);
  const died = refusal({ ja: '止まった', en: 'died' });
  const finishing = driver.finish(new AbortController().signal);
  sent[0]?.fail(died);
  await expect(finishing).rejects.toEqual(died);
  void driver.start();
  // A failure from before the pause is no longer news.
  sent[1]?.fail(died);
  await answer(2, 3);
  expect([driver.state.value, driver.problems.value, handedIn]).toEqual(['done', [], [1, 2]]);
});

test('work that is called off rejects, and pauses', async () => {
  const [{ driver }, control] = [counting(2), new AbortController()];
  const finishing = driver.finish(control.signal);
  control.abort();
  await expect(finishing).rejects.toMatchObject({ name: 'AbortError' });
  expect(driver.state.value).toBe('paused');
});
