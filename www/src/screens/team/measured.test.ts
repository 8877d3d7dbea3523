import '../../testing/core';
import { expect, test } from 'vitest';
import { isRefusal } from '../../base/core/problems';
import { paramValue } from '../../base/ui/params';
import { blankRobot } from '../../shared/library';
import { type Entered, entering, numbers, pacing, sourceOf, UNMEASURED } from './measured';
import type { Numeric } from './typed';

const param = (name: string) => numbers().find((it) => it.name === name) as Numeric;
const blank = (): Entered => ({ robot: blankRobot(), measured: UNMEASURED });
const typed = (texts: Record<string, string>, from = blank()) =>
  Object.entries(texts).reduce((entered, [name, text]) => entering(entered, param(name), text), from);
const numberOf = ({ robot }: Entered, name: string) => Number(paramValue(robot, param(name)));

test.each([
  ['seconds.place', '3〜5', 4],
  ['seconds.place', '３～５秒', 4],
  ['seconds.place', '3 to 5 s', 4],
  ['seconds.place', '3.8 4.1、4.7', 4.2],
  ['chance.place', '2/3', 0.667],
  ['chance.place', '7/8', 0.875],
  ['chance.place', '８７．５％', 0.875],
  ['chance.place', '8回中7回', 0.875],
  ['speed', '0.8 m/s', 0.8],
  ['grab', '2 本', 2],
])('%s as %s is %d', (name, text, value) => {
  expect(numberOf(typed({ [name]: text }), name)).toBe(value);
});

test.each([
  ['seconds.place', '3〜'],
  ['seconds.place', '-3'],
  ['seconds.place', '999'],
  ['chance.place', '90'],
  ['chance.place', '3/0'],
  ['speed', '3 m'],
  ['speed', '3 m 0 秒'],
  ['grab', '1.5'],
])('%s as %s is refused', (name, text) => {
  expect(() => typed({ [name]: text })).toThrow(expect.toSatisfy(isRefusal));
});

test.each([{ speed: '3 m in 4.2 s' }, { speed: '3mを4.2秒' }, { speed: '3 m 4.0 4.4', acceleration: '0.9' }])(
  'the robot of %o runs 3 m from rest to rest in 4.2 s',
  (texts) => {
    const [speed, acceleration] = ['speed', 'acceleration'].map((name) => numberOf(typed(texts), name));
    expect(3 / speed + speed / acceleration).toBeCloseTo(4.2, 2);
  },
);

test('the spreads of the times make the variation, unless that was typed', () => {
  const times = { 'seconds.place': '3〜5', 'seconds.pick': '0.9 1.1', 'seconds.die': '3' };
  expect(numberOf(typed(times), 'variation')).toBeCloseTo((0.25 + 0.1) / 2, 1.9);
  expect(numberOf(typed({ variation: '5%', ...times }), 'variation')).toBe(0.05);
});

test('a pace moves only the guesses, and an emptied field is a guess again', () => {
  const slow = pacing(typed({ 'seconds.place': '2' }), 0.5);
  const states = (entered: Entered) =>
    ['speed', 'seconds.pick', 'seconds.place'].map((name) => [
      numberOf(entered, name),
      sourceOf(entered, param(name)).isGuess,
    ]);
  expect(states(slow)).toEqual([
    [0.5, true],
    [2, true],
    [2, false],
  ]);
  expect(states(typed({ 'seconds.place': '' }, slow))[2]).toEqual([4, true]);
});
