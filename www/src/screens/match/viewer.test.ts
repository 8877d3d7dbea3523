import '../../testing/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { core, type StrategyFile } from '../../base/core';
import { refusal } from '../../base/core/problems';
import { blankStrategy } from '../../shared/library';
import { memoryStorage } from '../../testing/tabs';
import { Viewer } from './viewer';

beforeEach(() => void vi.stubGlobal('sessionStorage', memoryStorage()));
afterEach(() => vi.restoreAllMocks());

/** A viewer whose matches finish, or fail, when the test says so. */
function watched() {
  const jobs: { signal: AbortSignal; finish: () => void; fail: (thrown: unknown) => void }[] = [];
  const viewer = new Viewer(
    'robocon',
    (request, signal) =>
      new Promise((resolve, fail) =>
        jobs.push({ signal, fail, finish: () => resolve(core.recordMatch(request)) }),
      ),
    () => {},
  );
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const finish = (index = -1) => {
    jobs.at(index)?.finish();
    return settle();
  };
  return { viewer, jobs, finish, settle, stop: viewer.watch() };
}

test('the match on show stays until the next is ready, and is then freed', async () => {
  const freed = vi.spyOn(core.Replay.prototype, 'free');
  const { viewer, finish, stop } = watched();
  await finish();
  const first = viewer.shown.value?.replay;

  viewer.setup.change({ seed: 1 });
  expect([viewer.busy.value, viewer.shown.value?.summary.seed, freed.mock.calls.length]).toEqual([
    true,
    0,
    0,
  ]);
  await finish();
  expect([viewer.busy.value, viewer.shown.value?.summary.seed]).toEqual([false, 1]);
  expect(freed.mock.contexts[0]).toBe(first);

  stop();
  expect([freed.mock.calls.length, viewer.moment.value]).toEqual([2, null]);
});

test('a match that was overtaken is cancelled, and never shown even if it finishes last', async () => {
  const { viewer, jobs, finish, stop } = watched();
  viewer.setup.change({ seed: 2 });
  expect(jobs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await finish(1);
  await finish(0);
  expect(viewer.shown.value?.summary.seed).toBe(2);
  stop();
});

test('coming back finds the same moment without playing again, and another match starts at 0', async () => {
  const { viewer, jobs, finish, stop } = watched();
  await finish();
  viewer.playback.seek(4321);
  stop();

  const stopAgain = viewer.watch();
  expect([jobs.length, viewer.playback.ms.value, viewer.shown.value?.summary.seed]).toEqual([1, 4321, 0]);
  viewer.setup.change({ seed: 1 });
  await finish();
  expect(viewer.playback.ms.value).toBe(0);
  stopAgain();
});

test('a given match opens at its moment, also when it is the one on show', async () => {
  const { viewer, finish, stop } = watched();
  const request = { ...viewer.setup.request.value, seed: 77 };
  viewer.visit(request, 8000);
  await finish();
  expect([viewer.shown.value?.summary.seed, viewer.playback.ms.value]).toEqual([77, 8000]);
  viewer.visit(request, 3000);
  expect(viewer.playback.ms.value).toBe(3000);
  stop();
});

test('a strategy with errors is named by its side, and no stale match stays on show', async () => {
  const { viewer, jobs, finish, stop } = watched();
  await finish();
  const file = { ...blankStrategy(), blocks: [{ if: null, then: [] }] } as unknown as StrategyFile;
  viewer.setup.change({ blue: { from: 'file', file } });
  expect(viewer.obstacle.value).toMatchObject({ side: 'blue', problems: [{ path: 'blocks[0].if' }] });
  expect([viewer.shown.value, viewer.busy.value, jobs.length]).toEqual([null, false, 1]);
  stop();
});

test('a failed worker is reported, and the match can be tried again', async () => {
  const { viewer, jobs, finish, settle, stop } = watched();
  const died = refusal({ ja: '止まりました', en: 'stopped' });
  jobs[0]?.fail(died);
  await settle();
  expect(viewer.obstacle.value).toEqual(died);
  viewer.retry();
  await finish();
  expect([viewer.obstacle.value, viewer.shown.value?.summary.seed]).toEqual([null, 0]);
  stop();
});
