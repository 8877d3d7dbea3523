import '../../testing/core';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { problemsOf } from '../../base/core';
import { parseRoute } from '../../base/router';
import { catalogue } from '../../shared/game';
import { blankRobot, ownRobots } from '../../shared/library';
import { robotLink } from '../../shared/links/link';
import { sameRobot } from '../../shared/robots';
import { changeTeam, ours, team } from '../../shared/team';
import { storedTeam } from '../../shared/team/stored';
import { sampleText } from '../../testing/origin';
import { withMechanism } from './mechanisms';
import { editRobot, measurementsOf, openEntered, openOurRobot, openRobot, ourRobotId, received } from './own';
import { adoptTeam, readArrival, readTeamFile, teamFile, teamLink } from './sharing';
import { standingOf } from './standing';

const open = () => ownRobots.open.value.file;
const tokenOf = (link: string) => parseRoute(link).query.get('link') ?? '';
const setSpeed = (speed: number) => editRobot({ ...openEntered(), robot: { ...open(), speed } });

beforeEach(() => {
  storedTeam('robocon').value = '';
});

test('less time and more speed are both better than the standard', () => {
  const standing = (name: string, value: number | string[]) =>
    catalogue.value.robot.filter((it) => it.name === name).map((it) => standingOf(it, value))[0];
  expect([standing('seconds.place', 1), standing('speed', 2)]).toEqual(['better', 'better']);
  expect([standing('chance.foul', 0.1), standing('without', ['die'])]).toEqual(['worse', 'worse']);
  expect(standing('speed', 1)).toBe('standard');
});

test('a mechanism that is taken off is boosted no more', () => {
  const robot = { ...blankRobot(), without: ['weeds'], boosted: ['die', 'drive'] };
  expect(withMechanism(robot, 'die', false)).toMatchObject({ without: ['die', 'weeds'], boosted: ['drive'] });
});

test('the first robot that is edited becomes ours, unless it came by a link', () => {
  ownRobots.start(blankRobot());
  received.value = { id: ownRobots.open.value.id, model: 2 };
  setSpeed(3);
  expect(ours.value.robot).toBeUndefined();
  for (const speed of [0.5, 2]) {
    ownRobots.start(blankRobot());
    setSpeed(speed);
  }
  expect(ours.value.robot).toMatchObject({ speed: 0.5 });
});

test('red’s robot of the first version becomes a reference to the saved one that it was a copy of', () => {
  ownRobots.add({ ...blankRobot(), name: '一号機', speed: 0.7 });
  const [{ id, file }, count] = [ownRobots.open.value, ownRobots.entries.value.length];
  storedTeam('robocon').value = JSON.stringify({ version: 1, settings: { red_robot: file } });
  openOurRobot();
  expect([team.value.robot, ownRobots.entries.value.length]).toEqual([{ own: id }, count]);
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
  const token = tokenOf(await robotLink(robot));
  expect((await readArrival(token)).robot).toEqual(robot);
  const [problem] = await readArrival(token.slice(0, -9)).then(() => [], problemsOf);
  expect(problem?.message.en).toMatch(/cut off/);
});

test('the frozen team’s file is taken whole, and leaves again as the same file and link', async () => {
  const text = sampleText('team-1.json');
  adoptTeam(readTeamFile(text));
  expect(ours.value).toMatchObject({
    robot: { seconds: { place: 4 } },
    rivals: { teams: [{ name: '北高', pace: 1, style: 'remover' }] },
    rules: { removed_sakura: 'held' },
  });
  expect(measurementsOf(ourRobotId()).sources['seconds.place']?.typed).toBe('3〜5');
  expect(JSON.parse(teamFile())).toEqual(JSON.parse(text));

  const link = await teamLink();
  changeTeam({ rivals: { teams: [] } });
  expect((await readArrival(tokenOf(link))).team).toEqual(readTeamFile(text));
  expect(ours.value.rivals.teams).toEqual([]);
});

test.each([
  { version: 2 },
  { extra: 1 },
  { rivals: { teams: [{ pace: 99 }] } },
  { robot: { speed: 99 } },
  { game: 7 },
])('a team’s file with %o is refused', (change) => {
  const text = JSON.stringify({ ...JSON.parse(sampleText('team-1.json')), ...change });
  expect(() => readTeamFile(text)).toThrow(expect.objectContaining({ problems: expect.any(Array) }));
});
