import '../../testing/core';
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { problemsOf } from '../../base/core';
import { lang } from '../../base/i18n';
import { parseRoute } from '../../base/router';
import { catalogue } from '../../shared/game';
import { blankRobot, ownRobots } from '../../shared/library';
import { readRobotLink, robotLink } from '../../shared/links/link';
import { designs, robotGroups, sameRobot } from '../../shared/robots';
import { ownSettings, rememberSettings } from '../../shared/settings/remembered';
import { filtered } from './designFilter';
import { copyRobot, editRobot, followEdits, openRobot } from './own';
import { standingOf } from './standing';

const open = () => ownRobots.open.value.file;

test('a filter keeps the designs that treat each function as asked', () => {
  const count = (filter: Parameters<typeof filtered>[1]) => filtered(designs.value, filter).length;
  expect(count({ die: undefined })).toBe(62);
  // Dropping the die and k − 1 others: 5 + 3·6 + 3·1 + 1.
  expect(count({ die: 'dropped' })).toBe(27);
  expect(count({ die: 'kept', herbicide: 'kept', weeds: 'kept', removal: 'kept' })).toBe(1);
  expect(count({ sakura: 'dropped' })).toBe(0);
});

test('less time and more speed are both better than the standard', () => {
  const standing = (name: string, value: number | string[]) =>
    catalogue.value.robot.filter((it) => it.name === name).map((it) => standingOf(it, value))[0];
  expect([standing('seconds.place', 1), standing('speed', 2)]).toEqual(['better', 'better']);
  expect([standing('chance.foul', 0.1), standing('without', ['die'])]).toEqual(['worse', 'worse']);
  expect(standing('speed', 1)).toBe('standard');
});

test('a function is never both dropped and boosted: the later tick stands', () => {
  ownRobots.add({ ...blankRobot(), without: ['die', 'weeds'] });
  editRobot({ ...open(), boosted: ['die'] });
  expect(open()).toMatchObject({ without: ['weeds'], boosted: ['die'] });
  editRobot({ ...open(), without: ['die', 'weeds'] });
  expect(open()).toMatchObject({ without: ['die', 'weeds'], boosted: [] });
});

test('copies of a design get its functions and names of their own, and every picker offers them', () => {
  lang.value = 'ja';
  copyRobot('-herbicide +weeds');
  copyRobot('-herbicide +weeds');
  expect(open()).toMatchObject({ name: '−除草剤 +雑草・改 (2)', without: ['herbicide'], boosted: ['weeds'] });
  const [own, types, designed] = robotGroups().map(({ options }) => options.map(({ name }) => name));
  expect(own).toContain('−除草剤 +雑草・改');
  expect([types?.[0], designed?.length]).toEqual(['標準機', 61]);
});

test('a side that drives a robot follows its edits, and the other side does not', () => {
  ownRobots.add({ ...blankRobot(), name: '一号機' });
  const stop = followEdits();
  rememberSettings({ red_robot: open(), blue_robot: { ...open(), name: '二号機' } });
  editRobot({ ...open(), speed: 2 });
  stop();
  expect(ownSettings.value.red_robot).toMatchObject({ name: '一号機', speed: 2 });
  expect(ownSettings.value.blue_robot).not.toHaveProperty('speed');
});

test('a robot is the same with its defaults spelled out', () => {
  expect(sameRobot(blankRobot(), { ...blankRobot(), speed: 1 })).toBe(true);
  expect(sameRobot(blankRobot(), { ...blankRobot(), speed: 2 })).toBe(false);
});

test('a file that cannot be read leaves the open robot alone, and a good one takes its file’s name', async () => {
  const file = (speed: number) =>
    new File([JSON.stringify({ format: 'sakusen-robot', version: 1, speed })], '三号機.json');
  const before = open();
  expect(await openRobot(file(99)).catch(problemsOf)).toMatchObject([{ path: 'speed' }]);
  expect(open()).toBe(before);
  await openRobot(file(3));
  expect(open()).toMatchObject({ name: '三号機', speed: 3, game: 'robocon' });
});

test('a link holds the whole robot, and one that is cut off says so', async () => {
  const robot = { ...blankRobot(), notes: '=測定', seconds: { place: 1.5 } };
  const token = parseRoute(await robotLink(robot)).query.get('link') ?? '';
  expect((await readRobotLink(token)).robot).toEqual(robot);
  const [problem] = await readRobotLink(token.slice(0, -9)).then(() => [], problemsOf);
  expect(problem?.message.en).toMatch(/cut off/);
});
