import 'fake-indexeddb/auto';
import '../../testing/core';
import { expect, test, vi } from 'vitest';
import type { SearchRequest } from '../../base/core';
import type { RecordHandle } from '../../base/storage/recordStore';
import { fakeWorkers } from '../../testing/workers';
import { builtinGroup } from '../opponents/groups';
import { OVERTAKEN } from '../work/saved';
import { Searcher } from './searcher';
import { type Kept, searches } from './stored';

vi.setConfig({ testTimeout: 30_000 });

const request = (): SearchRequest => ({
  search: 'tree',
  game: 'robocon',
  opponents: builtinGroup('presets').slice(0, 1),
  matches: 3000,
  seed: 5,
});

let records = 0;
const emptyRecord = () => searches.at(String(++records));

let unbroken: Promise<unknown> | undefined;

let allJobs = 0;

/** What the search finds on one worker. It counts `allJobs`. */
function expected() {
  if (unbroken) return unbroken;
  fakeWorkers(1, (job) => {
    allJobs = job;
  });
  const searcher = new Searcher(emptyRecord());
  unbroken = searcher.start(request()).then(() => searcher.snapshot.value?.findings);
  return unbroken;
}

async function pausedHalfway(on: RecordHandle<Kept>): Promise<Searcher> {
  await expected();
  const half = Math.ceil(allJobs / 2);
  const searcher = new Searcher(on);
  fakeWorkers(3, (job) => job === half && searcher.run.value?.pause());
  await searcher.start(request());
  return searcher;
}

test('a paused search keeps its best so far, and a new page goes on to the same end', async () => {
  const paused = await pausedHalfway(searches.at('paused'));
  expect(paused.running.value).toBe(false);
  expect(paused.snapshot.value).toMatchObject({ findings: null, progress: { best: { game: 'robocon' } } });

  const reloaded = new Searcher(searches.at('paused'));
  await reloaded.restored;
  expect([reloaded.running.value, reloaded.snapshot.value]).toEqual([false, paused.snapshot.value]);
  await reloaded.run.value?.start();
  expect(reloaded.snapshot.value?.findings).toMatchObject({ search: 'tree' });
  expect(reloaded.snapshot.value?.findings).toEqual(await expected());
});

test('stopping measures the best so far without spending the rest', async () => {
  const searcher = await pausedHalfway(emptyRecord());
  const spent = searcher.snapshot.value?.progress.matches;
  await searcher.finishNow();
  expect(searcher.snapshot.value?.findings).toMatchObject({ search: 'tree', matches: spent });
});

test('a worker that dies pauses the search, which can go on', async () => {
  await expected();
  fakeWorkers(2, (job) => {
    if (job === 3) throw new Error('gone');
  });
  const searcher = new Searcher(emptyRecord());
  await searcher.start(request());
  expect([searcher.running.value, searcher.problems.value.length]).toEqual([false, 1]);
  await searcher.run.value?.start();
  expect([searcher.problems.value, searcher.snapshot.value?.findings]).toEqual([[], await expected()]);
});

test('a request that is refused leaves the last search as it was', async () => {
  const searcher = await pausedHalfway(emptyRecord());
  const before = searcher.snapshot.value;
  await searcher.start({ ...request(), opponents: [] });
  expect(searcher.problems.value).toHaveLength(1);
  expect(searcher.snapshot.value).toBe(before);
});

test('a damaged checkpoint and a storage that refuses are both reported', async () => {
  await searches.fill('damaged', { request: request(), checkpoint: '{', running: true });
  const damaged = new Searcher(searches.at('damaged'));
  await damaged.restored;
  expect([damaged.snapshot.value, damaged.problems.value.length]).toEqual([null, 1]);

  const refuse = () => Promise.reject(new Error('forbidden'));
  expect((await pausedHalfway({ recall: refuse, write: refuse, erase: refuse })).saved.unsaved.value).toBe(
    true,
  );
});

test('a second tab gives way to a search that it has not seen', async () => {
  fakeWorkers(1);
  const [first, second] = [0, 1].map(() => new Searcher(searches.at('shared'))) as [Searcher, Searcher];
  await second.restored;
  await first.start(request());
  await second.start({ ...request(), seed: 6 });
  await vi.waitFor(() => expect(second.problems.value).toEqual([OVERTAKEN]));
  expect(second.snapshot.value).toEqual(first.snapshot.value);
  expect(await searches.read('shared')).toMatchObject({ request: { seed: 5 }, running: false });
});
