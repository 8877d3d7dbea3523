import '../../testing/core';
import { expect, test } from 'vitest';
import { core, type StrategyFile } from '../../base/core';
import { EvaluationRun } from '../../shared/evaluation/run';
import { gameChoice } from '../../shared/game';
import { builtinGroup } from '../../shared/opponents/groups';
import { type Conditions, plainConditions } from '../../shared/team/conditions';
import { fakeWorkers } from '../../testing/workers';
import { LIVE_SEEDS, Live } from './live';

const preset = (index: number) => builtinGroup('presets')[index] as StrategyFile;
const HELD = { format: 'sakusen-rules', version: 1, removed_sakura: 'held' } as const;

fakeWorkers(2);

function editor() {
  const live = new Live();
  const start = (file: StrategyFile, id = 'a', team: Partial<Conditions> = {}) =>
    live.follow({ id, file }, { ...plainConditions(file.game), ...team });
  const edit = async (...args: Parameters<typeof start>) => {
    start(...args);
    await live.run.value?.rested;
  };
  const rates = () => live.figures.value.map(({ rate }) => rate.rate);
  const changes = () => live.figures.value.map(({ change }) => change?.change);
  return { live, start, edit, rates, changes };
}

test('it has a rate for each reading until one is set, and an edit’s change is the difference of the rates', async () => {
  const { edit, rates, changes } = editor();
  await edit(preset(0));
  const before = rates();
  await edit(preset(2));
  const [dropped = 0, held = 0] = rates();
  expect(dropped - held).toBeGreaterThan(0.2);
  expect(changes()).toEqual(rates().map((rate, at) => expect.closeTo(rate - (before[at] ?? 0))));
  await edit(preset(2), 'a', { rules: HELD });
  expect([rates(), changes()]).toEqual([[held], [undefined]]);
});

test('it is the share of matches that our robot wins, whatever robot the strategy names', async () => {
  const { edit, rates } = editor();
  const blocks = [{ do: 'refill_sakura' }, { do: 'place' }];
  const rivals = core.readRivals(
    JSON.stringify({ others: 0, teams: [{ plans: { dropped: blocks, held: blocks } }] }),
  );
  await edit({ ...preset(0), blocks, robot: 'robots/rookie' }, 'a', { robot: '+drive +sakura', rivals });
  expect(rates()).toEqual([1, 1]);
  await edit({ ...preset(0), blocks, robot: '+drive +sakura' }, 'a', { robot: 'robots/rookie', rivals });
  expect(rates()).toEqual([0, 0]);
});

test('a new name or layout plays nothing, and keeps the change', async () => {
  const { live, edit } = editor();
  await edit(preset(0));
  await edit(preset(1));
  const [run, figures] = [live.run.value, live.figures.value];
  await edit({ ...preset(1), name: 'renamed', editor: { x: 1 } });
  expect(live.run.value).toBe(run);
  expect(live.figures.value).toBe(figures);
});

test('the old figure stays until there is a new one, and quick edits are measured against it', async () => {
  const [slow, quick] = [editor(), editor()];
  for (const { edit } of [slow, quick]) await edit(preset(0));
  const before = quick.rates();

  quick.start(preset(4));
  const overtaken = quick.live.run.value;
  expect([quick.rates(), quick.live.stale.value]).toEqual([before, true]);
  for (const { edit } of [quick, slow]) await edit(preset(1));
  expect([overtaken?.state.value, quick.live.stale.value]).toEqual(['paused', false]);
  expect(quick.changes()).toEqual(slow.changes());
});

test('a draft with errors keeps the last figure as stale, and the mended one is compared with that', async () => {
  const { live, edit, rates, changes } = editor();
  await edit(preset(0));
  const before = rates();
  await edit({ ...preset(0), blocks: [{ do: 'nonsense' }] });
  expect([rates(), live.stale.value, live.problems.value.length]).toEqual([before, true, 1]);
  await edit(preset(1));
  expect([live.stale.value, changes()[0]]).toEqual([false, expect.any(Number)]);
});

test('work that was put to rest starts again, and another strategy has no change to show', async () => {
  const { live, start, edit, changes } = editor();
  start(preset(0));
  live.rest();
  await edit(preset(0));
  expect(live.run.value?.state.value).toBe('done');
  await edit(preset(1), 'b');
  expect(changes()).toEqual([undefined, undefined]);
});

test('without rivals, the change is that of a comparison on one set of presets, so none comes from a skip', async () => {
  gameChoice.value = 'janken';
  const { live, edit } = editor();
  await edit(preset(0));
  await edit(preset(1));
  const candidates = [0, 1].map((index) => ({ strategy: preset(index) }));
  const paired = new EvaluationRun({
    candidates,
    opponents: builtinGroup('top8'),
    seeds: { start: 0, end: LIVE_SEEDS },
  });
  await paired.rested;
  expect(live.figures.value[0]?.change).toEqual(paired.results.value.candidates[1]?.difference);
  expect(live.figures.value[0]?.change?.change).not.toBe(0);
});
