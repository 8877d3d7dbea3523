import '../../testing/core';
import { expect, test } from 'vitest';
import type { Settings, StrategyFile } from '../../base/core';
import { EvaluationRun } from '../../shared/evaluation/run';
import { builtinGroup } from '../../shared/opponents/groups';
import { fakeWorkers } from '../../testing/workers';
import { Live } from './live';

const preset = (index: number) => builtinGroup('presets')[index] as StrategyFile;
const opponents = () => [0, 2, 3].map(preset);

fakeWorkers(2);

function editor() {
  const live = new Live(100);
  const start = (file: StrategyFile, id = 'a', settings: Settings = {}) =>
    live.follow({ id, file }, opponents(), settings);
  const edit = async (...args: Parameters<typeof start>) => {
    start(...args);
    await live.run.value?.rested;
  };
  return { live, start, edit };
}

test('the change is that of a comparison on one set of opponents, so none comes from a skip', async () => {
  const { live, edit } = editor();
  await edit(preset(0));
  expect([live.standing.value?.opponents.length, live.change.value]).toEqual([2, null]);
  await edit(preset(1));
  expect(live.standing.value?.opponents).toHaveLength(3);

  const candidates = [0, 1].map((index) => ({ strategy: preset(index) }));
  const paired = new EvaluationRun({ candidates, opponents: opponents(), seeds: { start: 0, end: 100 } });
  await paired.rested;
  expect(live.change.value).toEqual(paired.results.value.candidates[1]?.difference);
  expect(live.change.value?.change).not.toBe(0);
});

test('a new name or layout plays nothing, and keeps the change', async () => {
  const { live, edit } = editor();
  await edit(preset(0));
  await edit(preset(1));
  const [run, change] = [live.run.value, live.change.value];
  await edit({ ...preset(1), name: 'renamed', editor: { x: 1 } });
  expect(live.run.value).toBe(run);
  expect(live.change.value).toBe(change);
});

test('the old figure stays until there is a new one, and quick edits are measured against it', async () => {
  const [slow, quick] = [editor(), editor()];
  for (const { edit } of [slow, quick]) await edit(preset(0));
  const before = quick.live.standing.value;
  quick.start(preset(4));
  const overtaken = quick.live.run.value;
  expect([quick.live.standing.value, quick.live.stale.value]).toEqual([before, true]);
  for (const { edit } of [quick, slow]) await edit(preset(1));
  expect([overtaken?.state.value, quick.live.stale.value]).toEqual(['paused', false]);
  expect(quick.live.change.value).toEqual(slow.live.change.value);
});

test('a draft with errors keeps the last figure as stale, and the mended one is compared with that', async () => {
  const { live, edit } = editor();
  await edit(preset(0));
  const before = live.standing.value;
  await edit({ ...preset(0), blocks: [{ do: 'nonsense' }] });
  expect([live.standing.value, live.stale.value, live.problems.value.length]).toEqual([before, true, 1]);
  await edit(preset(1));
  expect([live.stale.value, live.change.value === null]).toEqual([false, false]);
});

test('another strategy, or other settings, have no change to show', async () => {
  const { live, edit } = editor();
  await edit(preset(0));
  await edit(preset(1), 'b');
  expect(live.change.value).toBeNull();
  await edit(preset(4), 'b', { variation: 0.3 });
  expect(live.change.value).toBeNull();
});

test('work that was put to rest starts again', async () => {
  const { live, start, edit } = editor();
  start(preset(0));
  live.rest();
  await edit(preset(0));
  expect([live.run.value?.state.value, live.change.value]).toEqual(['done', null]);
});
