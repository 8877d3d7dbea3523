import { expect, test } from 'vitest';
import type { JobOptions } from '../../shared/work/pool';
import { GifExport } from './gif';

function exporting(ms: number, duration: number) {
  const jobs: (JobOptions & { finish: (bytes: Uint8Array) => void; fail: (thrown: unknown) => void })[] = [];
  const gif = new GifExport(
    { ms, duration },
    (_, job) => new Promise((finish, fail) => jobs.push({ ...job, finish, fail })),
  );
  return { gif, jobs };
}

test('a GIF is at first the whole match at ten times its speed and 570 px', () => {
  const { options } = exporting(42_000, 180_000).gif;
  expect(options.value).toEqual({ from_ms: 0, speed: 10, size: 570, lang: expect.any(String) });
});

test('a part starts at the moment on show, and a short one is slowed unless a speed was chosen', () => {
  const { gif } = exporting(42_000, 180_000);
  void gif.choose({ seconds: 10 });
  expect(gif.options.value).toMatchObject({ from_ms: 42_000, length_ms: 10_000, speed: 2 });
  void gif.choose({ speed: 20 });
  void gif.choose({ seconds: 5 });
  expect(gif.options.value).toMatchObject({ length_ms: 5000, speed: 20 });
  expect(exporting(0, 7000).gif.options.value.speed).toBe(1);
});

test('a new choice cancels the GIF being made, whose late news is ignored', async () => {
  const { gif, jobs } = exporting(0, 180_000);
  const runs = [gif.start(), gif.choose({ size: 380 })];
  expect(jobs.map(({ signal }) => signal?.aborted)).toEqual([true, false]);
  jobs[1]?.onProgress?.(0.25);
  jobs[0]?.onProgress?.(0.9);
  expect(gif.status.value).toEqual({ is: 'making', progress: 0.25 });
  jobs[1]?.finish(Uint8Array.of(2));
  jobs[0]?.finish(Uint8Array.of(1));
  await Promise.all(runs);
  expect(gif.status.value).toEqual({ is: 'made', bytes: Uint8Array.of(2) });
});

test('cancelling is no failure, and a failure is shown', async () => {
  const { gif, jobs } = exporting(0, 180_000);
  const cancelled = gif.start();
  gif.cancel();
  jobs[0]?.fail(jobs[0].signal?.reason);
  await cancelled;
  expect(gif.status.value).toEqual({ is: 'cancelled' });

  const failed = gif.start();
  jobs[1]?.fail(new Error('out of memory'));
  await failed;
  expect(gif.status.value).toMatchObject({ is: 'failed', problems: [{ severity: 'error' }] });
});
