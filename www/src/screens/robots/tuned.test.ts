import '../../testing/core';
import { expect, test } from 'vitest';
import { type BlockJson, core, type StrategyFile } from '../../base/core';
import { EvaluationRun } from '../../shared/evaluation/run';
import { fakeWorkers } from '../../testing/workers';
import { withTunedStrategies } from './tuned';

const strategy = (blocks: BlockJson[]): StrategyFile => ({
  format: 'sakusen-strategy',
  version: 1,
  game: 'robocon',
  blocks,
});

test('each robot gets numbers of its own, and one that cannot gain keeps the present ones', async () => {
  // It would turn its die only after the match has ended.
  const late = strategy([{ if: ['elapsed', '>=', 190], then: [{ do: 'set_die' }] }]);
  const request = {
    candidates: [{ strategy: late }],
    opponents: [strategy([])],
    seeds: { start: 0, end: 10 },
    improve: { curve: 'die' },
  };
  fakeWorkers(2);
  const fractions: number[] = [];
  const tuned = await withTunedStrategies(request, new AbortController().signal, (it) => fractions.push(it));
  // The robot as it is, one without a die, and one with a boosted die.
  expect(tuned.improve?.strategies?.map((each) => core.areSame(each, late))).toEqual([false, true, false]);
  expect(fractions).toEqual([1 / 3, 2 / 3, 1]);

  const evaluation = new EvaluationRun(tuned);
  await evaluation.rested;
  expect(evaluation.findings()?.curve?.points.map(({ mean }) => mean.rate)).toEqual([0.5, 1, 1]);
}, 30_000);
