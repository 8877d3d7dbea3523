import '../../testing/core';
import { beforeEach, expect, test, vi } from 'vitest';
import type { MatchRequest } from '../../base/core';
import { presets } from '../../shared/game';
import { blankStrategy, library } from '../../shared/library';
import { changeTeam, ours } from '../../shared/team';
import { memoryStorage } from '../../testing/tabs';
import { Setup } from './setup';

const named = (name: string) => ({ ...blankStrategy(), name });
const theirs = (): MatchRequest => ({
  red: named('A'),
  blue: named('B'),
  seed: 9,
  settings: { variation: 0.5 },
});
const names = ({ request }: Setup) => [request.value.red.name, request.value.blue.name];

beforeEach(() => {
  vi.stubGlobal('sessionStorage', memoryStorage());
  changeTeam({ robot: 'robots/rookie', their_robot: undefined });
  library.start(named('mine'));
});

test('red is the strategy open in Build, against a preset that beats the first', () => {
  const setup = new Setup('robocon');
  expect(names(setup)).toEqual(['mine', presets.value[2]?.file.name]);
  library.start({ ...named('next'), editor: { x: 1 } });
  expect(setup.request.value.red).toEqual(named('next'));
});

test('swapping sides takes each robot along, and changes nothing of our team', () => {
  changeTeam({ their_robot: '+drive' });
  const [setup, team] = [new Setup('robocon'), ours.value];
  setup.change({ blue: { from: 'file', file: named('B') } });
  setup.swapSides();
  expect(names(setup)).toEqual(['B', 'mine']);
  expect(setup.request.value.settings).toEqual({ blue_robot: 'robots/rookie', red_robot: '+drive' });
  expect(ours.value).toBe(team);
});

test('a rival drives its own robot', () => {
  changeTeam({ their_robot: '+drive' });
  const setup = new Setup('robocon');
  setup.meetRival(0.5);
  expect([typeof setup.request.value.blue.robot, setup.request.value.settings]).toEqual([
    'object',
    { red_robot: 'robots/rookie' },
  ]);
});

test('playing my strategy after a link has nothing of the sender’s', () => {
  const setup = new Setup('robocon');
  const own = setup.request.value;
  setup.startVisit(theirs(), { model: 1, hash: 'abc' });
  setup.playOwn({ from: 'open' });
  expect(setup.request.value).toEqual(own);
});

test('playing the open strategy while it is blue keeps its opponent', () => {
  const setup = new Setup('robocon');
  setup.change({ red: { from: 'file', file: named('A') }, blue: { from: 'open' } });
  setup.playOwn({ from: 'open' });
  expect(names(setup)).toEqual(['mine', 'A']);
});

test("a match from elsewhere, and changes made to it, leave the user's own setup as it was", () => {
  const setup = new Setup('robocon');
  setup.change({ seed: 4 });
  const own = setup.request.value;

  setup.startVisit(theirs(), { model: 1, hash: 'abc' });
  expect(setup.request.value).toEqual(theirs());
  setup.change({ seed: 10 });
  expect(setup.request.value).toMatchObject({ seed: 10, settings: { variation: 0.5 } });

  setup.leaveVisit();
  expect(setup.request.value).toEqual(own);
});

test("a link's hash no longer applies once its match is changed", () => {
  const setup = new Setup('robocon');
  setup.startVisit(theirs(), { model: 1, hash: 'abc' });
  expect(setup.visit.value?.hash).toBe('abc');
  setup.swapSides();
  expect(setup.visit.value?.hash).toBeUndefined();
});

test('a reload finds the opponent, the seed, the orders and a visit', () => {
  const setup = new Setup('robocon');
  setup.change({ blue: { from: 'file', file: named('B') }, seed: 1500 });
  const takeover = { side: 'blue' as const, from_ms: 7, orders: [{ do: 'place' }], hand_back: false };
  setup.drive(takeover);
  setup.startVisit(theirs());

  const reloaded = new Setup('robocon');
  expect(reloaded.request.value).toEqual(theirs());
  reloaded.leaveVisit();
  expect(reloaded.request.value).toMatchObject({ blue: named('B'), seed: 1500, takeover });
});

test.each([
  '{',
  '{"red":{"from":"open"},"blue":{"from":"file"},"seed":1}',
  '{"red":{"from":"open"},"blue":{"from":"open"},"seed":-1}',
  '{"red":{"from":"open"},"blue":{"from":"open"},"seed":1,"driven":{"takeover":7}}',
])('the damaged memory %s is ignored', (text) => {
  const usual = new Setup('robocon').request.value;
  for (const key of ['own', 'visit']) sessionStorage.setItem(`sakusen.match.robocon.${key}`, text);
  expect(new Setup('robocon').request.value).toEqual(usual);
});
