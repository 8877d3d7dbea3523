import '../../../testing/core';
import { expect, test } from 'vitest';
import type { Difference, EvaluationRequest, Results, RobotFile, StrategyFile } from '../../../base/core';
import { catalogue } from '../../../shared/game';
import { builtinGroup } from '../../../shared/opponents/groups';
import { playWhole } from '../../../shared/work/runners';
import { Comparer, csvOf } from './comparer';
import type { Players, Trial } from './trial';
import { marginOf, slowed, USUAL_MARGIN, verdictOf } from './verdict';

const robot = (name: string): RobotFile => ({ format: 'sakusen-robot', version: 1, name });
const strategy = (name: string): StrategyFile => ({
  format: 'sakusen-strategy',
  version: 1,
  game: 'robocon',
  name,
  blocks: [],
});

function gap(change: number, reach = 0.02): Difference {
  const verdict = Math.abs(change) <= reach ? 'too_close' : change > 0 ? 'better' : 'worse';
  return { change, standard_error: reach / 2, interval: [change - reach, change + reach], verdict };
}

test.each([
  [gap(0.01), { is: 'level' }],
  [gap(0.11), { is: 'slight', leader: 1 }],
  [gap(0.13), { is: 'clear', leader: 1 }],
  [gap(-0.31), { is: 'slight', leader: 0 }],
  [gap(-0.33), { is: 'clear', leader: 0 }],
])('a lead is clear only if its whole interval is beyond the other’s margin: %j', (difference, verdict) => {
  expect(verdictOf(difference, [0.1, 0.3])).toEqual(verdict);
});

test('a robot’s margin is the spread of its trees and its pick', () => {
  const trees = [0.6, 0.7, 0.62].map((mean) => ({ mean }));
  expect(marginOf(trees, 0.69)).toBeCloseTo(0.1);
  expect(marginOf(trees, 0.75)).toBeCloseTo(0.15);
  expect(marginOf([], 0.75)).toBe(USUAL_MARGIN);
});

test('a strategy that is tried meets its own like among the opponents too', () => {
  const opponents = builtinGroup('top8');
  const candidates = opponents.slice(0, 1).map((strategy) => ({ strategy }));
  const request = { candidates, opponents, seeds: { start: 0, end: 2 } };
  expect(playWhole(request).matches).toBe(14);
  expect(playWhole({ ...request, against_all: true }).matches).toBe(16);
});

test('a slowed robot takes a tenth longer to drive and to work, and is otherwise the same', () => {
  const measured = { ...robot('a'), speed: 2.2, acceleration: 1.21, width_mm: 540, seconds: { place: 3 } };
  expect(slowed(measured, catalogue.value.robot)).toMatchObject({
    speed: 2,
    acceleration: 1,
    width_mm: 540,
    seconds: { place: 3.3, remove: 4.4 },
  });
});

test('each robot takes its own best strategy, afresh under each reading, and is measured on other seeds', async () => {
  const rates: Record<string, number> = { 'fast race': 0.6, 'slow race': 0.2, 'slow remove': 0.9 };
  const held: Record<string, number> = { ...rates, 'slow remove': 0.1 };
  const rateOf = ({ strategy, settings }: EvaluationRequest['candidates'][number]) =>
    (JSON.stringify(settings?.rules ?? {}).includes('"held"') ? held : rates)[
      `${(settings?.red_robot as RobotFile | undefined)?.name} ${strategy.name}`
    ] ?? 0;
  const seeds = { picking: Number.POSITIVE_INFINITY, measuring: 0 };
  const players: Players = {
    search: () => Promise.reject(new Error('no search was asked for')),
    async mean(request) {
      seeds.picking = Math.min(seeds.picking, request.seeds.start);
      return request.candidates.map(rateOf)[0] ?? 0;
    },
    async measure(request) {
      seeds.measuring = request.seeds.end;
      const [one = 0, other = 0] = request.candidates.map(rateOf);
      const results = {
        candidates: [{ mean: one }, { mean: other, difference: gap(other - one) }],
      } as Results;
      return { results, csv: { ja: '', en: `titles\n${one} ${other}\n` } };
    },
  };
  const trial: Trial = {
    game: 'robocon',
    robots: [robot('fast'), robot('slow')],
    opponents: [strategy('foe')],
    settings: {},
    searchMatches: 0,
  };
  const comparer = new Comparer(() => players);
  await comparer.compare(trial, async () => ['idle', 'race', 'remove'].map(strategy), catalogue.value.robot);
  await comparer.check();

  const report = comparer.report.value;
  if (!report) throw new Error(JSON.stringify(comparer.problems.value));
  expect(report.bout.strategies.map(({ name }) => name)).toEqual(['race', 'remove']);
  expect(report.checks[0]?.trial.robots.map(({ speed }) => speed)).toEqual([undefined, 0.909]);
  const reading = report.checks.find(({ option }) => option === 'removed_sakura');
  expect(reading?.bout?.strategies.map(({ name }) => name)).toEqual(['race', 'race']);
  expect(seeds.picking).toBeGreaterThanOrEqual(seeds.measuring);
  const rows = csvOf(report, 'en').trim().split('\n');
  expect([rows.length, rows.lastIndexOf('titles')]).toEqual([2 + report.checks.length, 0]);
});
