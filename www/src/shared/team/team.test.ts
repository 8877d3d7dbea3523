import 'fake-indexeddb/auto';
import '../../testing/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { core, type RulesFile, type StrategyFile } from '../../base/core';
import { lang } from '../../base/i18n';
import { fakeWorkers } from '../../testing/workers';
import { EvaluationRun } from '../evaluation/run';
import { openInBuild } from '../handover';
import { blankRobot, library, ownRobots } from '../library';
import { builtinGroup } from '../opponents/groups';
import { changeTeam, ours } from '.';
import { type Basis, csvWith, differences } from './basis';
import { alone, settingsOf } from './conditions';
import { parseStored, storedTeam } from './stored';
import { endVisit, openConditions } from './visit';

const rules = (options: object) => ({ format: 'sakusen-rules', version: 1, ...options }) as RulesFile;
const HELD = rules({ removed_sakura: 'held' });
const starter = () => builtinGroup('presets')[0] as StrategyFile;

function enterRobot(numbers: object): string {
  ownRobots.add({ ...blankRobot(), ...numbers });
  const own = ownRobots.open.value.id;
  changeTeam({ robot: { own } });
  return own;
}

fakeWorkers(2);
vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('history', { pushState() {}, replaceState() {} });

beforeEach(() => {
  storedTeam('robocon').value = '';
  lang.value = 'en';
});

test('what the first version stored for red and blue is ours and theirs', () => {
  const settings = { red_robot: 'robots/rookie', blue_robot: '+drive', rules: HELD, variation: 0 };
  storedTeam('robocon').value = JSON.stringify({ version: 1, settings });
  expect(ours.value).toMatchObject({
    robot: 'robots/rookie',
    their_robot: '+drive',
    rules: HELD,
    variation: 0,
  });
});

test.each([
  '{"version":1,"sett',
  'null',
  '{"version":1,"settings":{"variation":3}}',
  '{"version":2,"team":{"rivals":{"teams":[7]}}}',
  '{"version":2,"team":{"rivals":{"teams":[]},"options":[{"gain":1}]}}',
  '{"version":3,"team":{"rivals":{"teams":[]}}}',
])('the stored team %s is not used', (text) => {
  expect(parseStored('robocon', text)).toBeNull();
});

test('an edit of our robot reaches a plan that was made for it, and a deleted robot is in use no more', () => {
  const id = enterRobot({ speed: 0.5 });
  openInBuild({ ...starter(), robot: ours.value.robot }, { keep: true });
  expect(library.open.value.file).not.toHaveProperty('robot');

  ownRobots.edit({ ...ownRobots.open.value.file, speed: 0.9 });
  expect(settingsOf(openConditions.value).red_robot).toMatchObject({ speed: 0.9 });

  ownRobots.setTrashed(id, true);
  expect(settingsOf(openConditions.value).red_robot).toBe('robots/standard');
});

test('a design is looked at on a visit, which leaves the numbers that we typed alone', () => {
  enterRobot({ speed: 0.5 });
  const stored = storedTeam('robocon').value;
  openInBuild({ ...starter(), robot: '-die +drive' });
  expect([openConditions.value.robot, storedTeam('robocon').value]).toEqual(['-die +drive', stored]);
  endVisit();
  expect(openConditions.value.robot).toMatchObject({ speed: 0.5 });
});

test('a result is marked for whatever has changed since, and not for a new name', () => {
  enterRobot({ speed: 0.5 });
  changeTeam({ rivals: { teams: [{ pace: 1 }, { pace: 0.5, weight: 3 }] } });
  const { rivals } = ours.value;
  const basis: Basis = {
    game: 'robocon',
    settings: settingsOf(ours.value),
    rivals,
    eachWay: true,
    model: core.version().model,
  };
  const marks = (other: Partial<Basis> = {}) =>
    differences({ ...basis, ...other }, ours.value).map(({ en }) => en);

  ownRobots.edit({ ...ownRobots.open.value.file, name: 'renamed' });
  expect([marks(), marks({ rivals: alone(rivals.teams[1] ?? {}) })]).toEqual([[], []]);
  expect(marks({ model: 1 })).toEqual(['Simulation version']);

  changeTeam({ rules: rules({ removed_sakura: 'dropped' }) });
  expect([marks(), marks({ eachWay: false })]).toEqual([['Rules'], []]);

  changeTeam({ rules: HELD, rivals: { teams: [] } });
  ownRobots.edit({ ...ownRobots.open.value.file, speed: 0.6 });
  expect(marks({ eachWay: false })).toEqual(['Robot', 'Rivals', 'Rules']);
});

test('under held, each of the top eight beats the average preset, as most of the other eight do not', async () => {
  const winners = async (top: StrategyFile[]) => {
    const runs = top.map(
      (strategy) =>
        new EvaluationRun({
          candidates: [{ strategy, settings: { rules: HELD } }],
          opponents: builtinGroup('presets'),
          seeds: { start: 0, end: 8 },
        }),
    );
    await Promise.all(runs.map(({ rested }) => rested));
    return runs.filter(({ results }) => (results.value.candidates[0]?.mean ?? 0) > 0.5).length;
  };
  expect(await winners(builtinGroup('top8'))).toBeLessThan(4);
  changeTeam({ rules: HELD });
  expect(await winners(builtinGroup('top8'))).toBe(8);
});

test('every row of a CSV names the robot and the rules, and says that it is partial', () => {
  const settings = { red_robot: { ...blankRobot(), name: '=A"1', speed: 2 }, rules: HELD };
  const csv = csvWith('a,b\r\n"x\r\ny",1\r\n', { game: 'robocon', settings, model: 2, partial: true });
  expect(csv).toBe(
    'a,b,"Condition: Robot","Condition: Rules","Condition: Simulation version","Condition: Measuring"\r\n' +
      `"x\r\ny",1,"'=A""1 (Top speed: 2 m/s)","if held","2","partial"\r\n`,
  );
});
