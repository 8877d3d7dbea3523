import '../../testing/core';
import { afterEach, expect, test, vi } from 'vitest';
import { core, type EvaluationRequest } from '../../base/core';
import { refusal } from '../../base/core/problems';
import { crewOf } from '../../testing/crew';
import { builtinGroup } from '../opponents/groups';
import { EvaluationRun } from './run';

function request(end = 12): EvaluationRequest {
  const [strategy, ...opponents] = builtinGroup('presets').slice(0, 4);
  if (!strategy) throw new Error('no presets');
  return { candidates: [{ strategy }], opponents, seeds: { start: 2, end }, details: true };
}

async function ended(run: EvaluationRun): Promise<EvaluationRun> {
  await run.ended;
  return run;
}

afterEach(() => vi.useRealTimers());

test('any number of workers, however little each has time for, gives the same bytes', async () => {
  const one = await ended(new EvaluationRun(request(), crewOf(1)));
  const many = await ended(new EvaluationRun(request(), crewOf(5, 3)));
  expect([one.state.value, one.progress, one.results.value.matches]).toEqual(['done', 1, 30]);
  expect(JSON.stringify(many.results.value)).toBe(JSON.stringify(one.results.value));
  expect(many.csv('ja')).toBe(one.csv('ja'));
});

test('the result that is kept for a seed is that of its replay', async () => {
  const run = await ended(new EvaluationRun(request(), crewOf(3, 4)));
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

test('cancelling keeps what was played, and ends a worker only if it stays busy', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const crew = crewOf(2, 1);
  const run = new EvaluationRun(request(1000), crew);
  while (crew.signals.length < 5) await new Promise(setImmediate);
  run.cancel();
  const { matches } = run.results.value;
  expect([run.state.value, matches > 0, crew.signals[0]?.aborted]).toEqual(['cancelled', true, false]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([run.results.value.matches, crew.signals[0]?.aborted]).toEqual([matches, true]);
});

test('a worker that dies fails the evaluation, with the reason', async () => {
  const died = refusal({ ja: '止まった', en: 'died' });
  const run = await ended(new EvaluationRun(request(), { size: 2, play: () => Promise.reject(died) }));
  expect([run.state.value, run.problems.value]).toEqual(['failed', died.problems]);
});

test('with nobody to play it is done at once', () => {
  const run = new EvaluationRun({ ...request(), opponents: [] }, crewOf(2));
  expect([run.state.value, run.results.value.candidates[0]?.mean]).toEqual(['done', null]);
});
