import 'fake-indexeddb/auto';
import '../../../testing/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { problemsOf } from '../../../base/core';
import { lang, nameOf } from '../../../base/i18n';
import { parseRoute } from '../../../base/router';
import { blankRobot, ownRobots } from '../../../shared/library';
import { tokenIn } from '../../../shared/links/link';
import { pack } from '../../../shared/links/token';
import { basisOf } from '../../../shared/search/basis';
import { searcherOf } from '../../../shared/search/searcher';
import { changeTeam } from '../../../shared/team';
import { linesOf } from '../../../shared/team/basis';
import { storedTeam } from '../../../shared/team/stored';
import { Mutator, rounds } from '../../../testing/mutations';
import { fakeWorkers } from '../../../testing/workers';
import { keepOpenRobot } from '../own';
import { readArrival } from '../sharing';
import { checksOf, rowOf } from './checks';
import { type Finding, findingLink, sentencesOf, wayToWin } from './finding';
import { addOption, candidates } from './options';
import { adviceRequest } from './question';

vi.setConfig({ testTimeout: rounds(60_000) });
fakeWorkers(2);

beforeEach(() => {
  lang.value = 'en';
  storedTeam('robocon').value = '';
  ownRobots.add({ ...blankRobot(), capacity: 3, without: ['weeds', 'removal'] });
  changeTeam({ robot: keepOpenRobot() });
});

const names = () => candidates().map((it) => nameOf(it));

test('at first the candidates are the mechanisms that our robot lacks, and a full hold', () => {
  expect(candidates().map(({ without, capacity }) => [without, capacity])).toEqual([
    [['weeds', 'removal'], 3],
    [['removal'], 3],
    [['weeds'], 3],
    [['weeds', 'removal'], 6],
  ]);
});

test('a robot from a link reaches the comparison, follows its edits, and leaves it when it is deleted', () => {
  ownRobots.start({ ...blankRobot(), name: 'theirs' });
  const robot = keepOpenRobot();
  addOption({ robot });
  ownRobots.edit({ ...ownRobots.open.value.file, speed: 2 });
  expect(candidates().at(-1)).toMatchObject({ name: 'theirs', speed: 2 });
  ownRobots.setTrashed(robot.own, true);
  expect(names()).not.toContain('theirs');
});

let found: Promise<Finding> | undefined;

/** A very short search. */
function finding(): Promise<Finding> {
  found ??= (async () => {
    changeTeam({ options: [{ gain: 'removal', typed: '3〜5' }] });
    const searcher = searcherOf('robocon', 'advice');
    await searcher.start({ ...adviceRequest(), matches: 2000, report_seeds: { start: 0, end: 1 } });
    const snapshot = searcher.snapshot.value;
    if (!snapshot?.progress.advice) throw new Error('there is no advice');
    return { advice: snapshot.progress.advice, basis: basisOf(snapshot) };
  })();
  return found;
}

test('a link gives a teammate the sender’s figures and conditions, and changes nothing of their team', async () => {
  const sent = await finding();
  const token = tokenIn(parseRoute(await findingLink(sent))) ?? '';
  storedTeam('robocon').value = '';
  const { finding: got } = await readArrival(token);
  const figuresOf = (it?: Finding) =>
    it && [
      sentencesOf(it.advice),
      linesOf(it.basis),
      it.advice.robots.map(({ readings }) => readings.held?.interval),
    ];
  expect([figuresOf(got), storedTeam('robocon').value]).toEqual([figuresOf(sent), '']);
});

test('a finding’s link with any contents can be shown, or is refused in words', async () => {
  const [mutator, sample] = [new Mutator(1), JSON.parse(JSON.stringify({ finding: await finding() }))];
  for (let round = 0; round < rounds(60); round += 1) {
    const text = JSON.stringify(mutator.value(sample));
    const opened = await readArrival(await pack(text, 2)).catch((thrown) => {
      expect(JSON.stringify(problemsOf(thrown)), text).not.toContain('Something unexpected');
    });
    if (opened?.finding)
      [sentencesOf(opened.finding.advice), linesOf(opened.finding.basis), checksOf(opened.finding)].flat();
  }
});

test('where the robot as it is loses, the changes that win are named', async () => {
  const { advice } = await finding();
  const at = (...rates: number[]) =>
    wayToWin({ ...advice, robots: advice.robots.map((it, place) => ({ ...it, rate: rates[place] ?? 0 })) });
  expect([at(0.6, 0.9), at(0.2, 0.7), at(0.2, 0.4)]).toEqual([
    undefined,
    expect.stringContaining('Adding removal (4 s) (70.0%)'),
    expect.stringContaining('No one candidate'),
  ]);
});

test('a row of checks joins its readings, and has a leader only beyond luck', () => {
  const wins = (count: number) => [Array.from({ length: 40 }, (_, rival) => (rival < count ? 2 : 0))];
  expect(rowOf([wins(10), wins(40), wins(10), wins(20)], 2)).toMatchObject({
    rates: [0.25, 0.75],
    leader: 1,
  });
  expect(rowOf([wins(10), wins(11)], 2)?.leader).toBe(-1);
});
