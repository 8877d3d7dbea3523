import { expect, test } from 'vitest';
import type { Param } from '../core';
import { safeFileName } from './files';
import { parseNumber } from './numbers';
import { isDefault, paramValue, withParam } from './params';
import { isSecondTap } from './secondTap';

test.each([
  ['飛び最速', '飛び最速.json'],
  ['../../etc/x', '_.._etc_x.json'],
  ['<img src=x onerror=alert(1)>', '_img src=x onerror=alert(1)_.json'],
  ['a\r\nb\0', 'a b.json'],
  ['a\u202efig.exe', 'afig.exe.json'],
  ['-o plan. ', 'o plan.json'],
  ['CON', '_CON.json'],
  ['nul.v2', '_nul.v2.json'],
  [' . ', 'sakusen.json'],
  ['🌸'.repeat(100), `${'🌸'.repeat(60)}.json`],
])('a strategy called %j is saved as %s', (name, file) => {
  expect(safeFileName(name, 'json')).toBe(file);
});

test.each([
  ['６', 6],
  [' １．５　', 1.5],
  ['０。５', 0.5],
  ['ー３', -3],
  ['.5', 0.5],
  ['11', undefined],
  ['', undefined],
  ['1,5', undefined],
  ['0x5', undefined],
  ['3秒', undefined],
])('%j between -10 and 10 reads as %s', (text, value) => {
  expect(parseNumber(text, { min: -10, max: 10 })).toBe(value);
});

test.each([
  ['1,500', 1500],
  ['３０，０００', 30_000],
  ['5、000', 5000],
  ['1 000 000', 1_000_000],
  ['-1,234.5', -1234.5],
  ['0,500', undefined],
  ['1,50', undefined],
  ['15,00,000', undefined],
  ['1500,', undefined],
])('%j, with separators, reads as %s', (text, value) => {
  expect(parseNumber(text, { min: -1e7, max: 1e7 })).toBe(value);
});

test('a tap is a second one only soon after the first and near it, and never by keyboard', () => {
  const tap = (timeStamp: number, clientX: number, detail = 1) =>
    isSecondTap({ type: 'click', detail, timeStamp, clientX, clientY: 0 });
  expect([tap(0, 0), tap(200, 5), tap(450, 5), tap(500, 100), tap(550, 100, 0)]).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
});

test('a whole number has no fraction, and is never rounded into range', () => {
  const seeds = { min: 0, max: 2 ** 53, integer: true };
  expect(['6.0', '6.5', '9007199254740993'].map((text) => parseNumber(text, seeds))).toEqual([
    6,
    undefined,
    undefined,
  ]);
});

const label = { ja: '', en: '' };

test('a dotted parameter is read and set inside its group, leaving the rest alone', () => {
  const die: Param = { name: 'seconds.die', label, kind: 'number', min: 0, max: 9, default: 3 };
  const robot = Object.freeze({ speed: 2, seconds: Object.freeze({ pick: 1 }) });
  expect(paramValue(robot, die)).toBe(3);
  expect(withParam(robot, die.name, 0)).toEqual({ speed: 2, seconds: { pick: 1, die: 0 } });
  expect(paramValue(withParam({}, die.name, 0), die)).toBe(0);
});

test('a set is at its default in any order', () => {
  const set: Param = { name: 'without', label, kind: 'set', options: [], default: ['a', 'b'] };
  expect([isDefault(set, ['b', 'a']), isDefault(set, ['a'])]).toEqual([true, false]);
});
