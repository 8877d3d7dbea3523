import '../../testing/core';
import { expect, test } from 'vitest';
import { core, type EvaluationRequest } from '../../base/core';
import { fakeWorkers } from '../../testing/workers';
import { builtinGroup } from '../opponents/groups';
import { EvaluationRun } from './run';

function request(): EvaluationRequest {
  const [strategy, ...opponents] = builtinGroup('presets').slice(0, 4);
  if (!strategy) throw new Error('no presets');
  return { candidates: [{ strategy }], opponents, seeds: { start: 2, end: 12 }, details: true };
}

async function playedOn(workers: number): Promise<EvaluationRun> {
  fakeWorkers(workers);
  const run = new EvaluationRun(request());
  await run.rested;
  return run;
}

test('any number of workers gives the same bytes', async () => {
  const one = await playedOn(1);
  const many = await playedOn(5);
  expect([one.state.value, one.fraction, one.results.value.matches]).toEqual(['done', 1, 30]);
  expect(JSON.stringify(many.results.value)).toBe(JSON.stringify(one.results.value));
  expect(many.csv('ja')).toBe(one.csv('ja'));
});

test('the result that is kept for a seed is that of its replay', async () => {
  const run = await playedOn(3);
  for (const row of [0, 1, 2]) {
    const replayed = run.pointsAgainst(row).map((_, index) => {
      const match = run.matchOf(row, 2 + index);
      const { winner } = new core.Replay(match, core.recordMatch(match)).summary().outcome;
      return winner === null ? 1 : winner === 'red' ? 2 : 0;
    });
    expect(replayed).toHaveLength(10);
    expect(run.pointsAgainst(row)).toEqual(replayed);
  }
});

test('a comparison that was cancelled exports no verdict', async () => {
  const [strategy, other] = builtinGroup('presets');
  // The first four jobs are the first seeds of both candidates against two opponents.
  fakeWorkers(1, (job) => job === 5 && run.pause());
  const run = new EvaluationRun({
    ...request(),
    candidates: [{ strategy }, { strategy: other }],
    seeds: { start: 0, end: 600 },
  });
  await run.rested;
  expect(run.results.value.candidates[1]?.difference).toBeDefined();
  expect(run.csv('en')).not.toMatch(/higher|lower|equal|within the error/);
});

test('with nobody to play it is done at once', () => {
  const run = new EvaluationRun({ ...request(), opponents: [] });
  expect([run.state.value, run.results.value.candidates[0]?.mean]).toEqual(['done', null]);
});
