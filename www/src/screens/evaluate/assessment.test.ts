import 'fake-indexeddb/auto';
import '../../testing/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { StrategyFile } from '../../base/core';
import { catalogue, gameChoice } from '../../shared/game';
import { library } from '../../shared/library';
import { builtinGroup } from '../../shared/opponents/groups';
import { changeTeam } from '../../shared/team';
import { memoryStorage } from '../../testing/tabs';
import { fakeWorkers } from '../../testing/workers';
import { Assessment } from './assessment';
import { Setup } from './setup';

const preset = (index: number) => builtinGroup('presets')[index] as StrategyFile;
const fileOf = (name: string, contents: unknown) => new File([JSON.stringify(contents)], name);

fakeWorkers(2);

let screen: Assessment;

beforeEach(() => {
  changeTeam({ robot: undefined, rules: undefined, variation: undefined });
  library.start(preset(0));
  screen = new Assessment(catalogue.value.game);
  screen.setup.opponents.group.value = 'top8';
  screen.setup.seeds.value = 4;
  screen.shown.value = true;
});

afterEach(() => {
  screen.shown.value = false;
  screen.cancel();
});

test('it starts by itself, and again when the setup changes', async () => {
  const first = screen.rates.run.value;
  expect(first?.request.opponents).toHaveLength(8);
  screen.setup.opponents.group.value = 'presets';
  await screen.rates.run.value?.rested;
  expect(first?.state.value).toBe('paused');
  expect(screen.rates.run.value?.results.value.matches).toBe(4 * (builtinGroup('presets').length - 1));
});

test('results outlast a visit to a replay, but not an edit made meanwhile', () => {
  const run = screen.rates.run.value;
  screen.openRow.value = 2;
  screen.shown.value = false;
  screen.shown.value = true;
  expect([screen.rates.run.value === run, screen.openRow.value]).toEqual([true, 2]);
  screen.shown.value = false;
  library.edit(preset(1));
  expect([screen.rates.run.value, screen.openRow.value, run?.state.value]).toEqual([null, null, 'paused']);
  screen.shown.value = true;
  expect(screen.rates.run.value?.request.candidates[0]?.strategy).toEqual(preset(1));
});

test('an edited strategy is compared with what it was, until the user picks another', async () => {
  const compared = () => screen.comparison.run.value?.request.candidates.map(({ strategy }) => strategy);
  expect(compared()).toBeUndefined();
  library.edit(preset(1));
  await vi.waitFor(() => expect(compared()).toEqual([preset(0), preset(1)]));
  screen.baseline.pick({ from: 'file', file: preset(2) });
  expect(compared()).toEqual([preset(2), preset(1)]);
  screen.baseline.pick({ from: 'nothing' });
  expect(compared()).toBeUndefined();
});

test('at first it meets our rivals on our robot, under each reading until one is set', () => {
  const rivals = { teams: [{ pace: 1 }] };
  changeTeam({ robot: 'robots/rookie', rivals });
  const setup = new Setup('robocon');
  const asked = () =>
    setup.requests.value.map(({ request }) => [request.rivals, request.candidates[0]?.settings]);
  const under = (removed_sakura: string) => [
    rivals,
    { red_robot: 'robots/rookie', rules: expect.objectContaining({ removed_sakura }) },
  ];
  expect(asked()).toEqual([under('dropped'), under('held')]);
  changeTeam({ rules: { format: 'sakusen-rules', version: 1, removed_sakura: 'held' } });
  expect(asked()).toEqual([under('held')]);
});

test('each reading has its own top eight', () => {
  const [dropped, held] = screen.byReading.map(({ run }) => run.value?.request.opponents);
  expect(held).not.toEqual(dropped);
});

test('it outlasts a visit to a game without robots', () => {
  changeTeam({ robot: 'robots/carrier' });
  screen.shown.value = false;
  gameChoice.value = 'janken';
  gameChoice.value = 'robocon';
  screen.shown.value = true;
  expect(screen.rates.run.value?.request.candidates[0]?.settings?.red_robot).toBe('robots/carrier');
});

test('other readings are played only when asked for, and only for the setup they were asked for', () => {
  expect(screen.readings.run.value).toBeNull();
  screen.checkReadings();
  expect(screen.readings.run.value?.request.candidates).toHaveLength(1 + screen.otherReadings.value.length);
  changeTeam({ variation: 0.3 });
  expect(screen.readings.run.value).toBeNull();
});

test('every file or strategy that cannot be an opponent is named, and the rest play', async () => {
  const draft = { ...preset(1), name: 'draft', blocks: [{ do: 'nonsense' }] };
  library.insert(draft);
  screen.setup.opponents.group.value = 'library';
  expect(screen.setup.opponents.drafts.value.map(({ name }) => name)).toEqual(['draft']);

  screen.setup.opponents.group.value = 'picked';
  const [one, other] = [1, 2].map((index) => ({ ...preset(index), name: 'ours' }));
  const files = [one, draft, one, other, 7].map((contents, index) => fileOf(`${index}.json`, contents));
  await screen.setup.opponents.addFiles(files);
  expect(screen.setup.opponents.unread.value.map(({ name }) => name)).toEqual(['1.json', '4.json']);
  const rows = screen.rates.run.value?.results.value.candidates[0]?.opponents;
  expect(rows?.map(({ name }) => name.en)).toEqual(['ours', 'ours (2)']);
});

test('a file joins the group that was chosen', async () => {
  await screen.setup.opponents.addFiles([fileOf('ours.json', { ...preset(9), name: 'ours' })]);
  const { opponents } = screen.setup.request.value;
  expect([opponents.length, opponents.at(-1)?.name]).toEqual([9, { ja: 'ours', en: 'ours' }]);
});

test('a subject with errors gives its problems, and cancelled work starts again when asked', async () => {
  screen.cancel();
  expect(screen.rates.run.value?.state.value).toBe('paused');
  screen.resume();
  await screen.rates.run.value?.rested;
  expect(screen.rates.run.value?.state.value).toBe('done');
  library.start({ ...preset(0), blocks: [{ do: 'nonsense' }] });
  expect([screen.rates.run.value, screen.rates.problems.value[0]?.path]).toEqual([null, 'blocks[0].do']);
});

test('a reload finds the strategy, the opponents and the seeds', () => {
  vi.stubGlobal('sessionStorage', memoryStorage());
  const before = new Setup('robocon');
  before.choice.value = { from: 'file', file: preset(3) };
  before.opponents.group.value = 'picked';
  before.opponents.tick({ from: 'file', file: preset(4) }, true);
  before.seeds.value = 1500;
  expect(new Setup('robocon').request.value).toEqual(before.request.value);
  vi.unstubAllGlobals();
});
