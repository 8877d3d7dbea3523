import '../../testing/core';
import { expect, test } from 'vitest';
import type { StrategyFile } from '../../base/core';
import { waiting } from '../../testing/tabs';
import { catalogue } from '../game';
import { copyName, distinctNames, sizeOf, versionLabel, whenOf } from './labels';
import { differences, outline } from './outline';

const DRAFT = {
  ...waiting(1),
  blocks: [
    { if: { all: [['elapsed', '>=', 170], null] }, then: [{ do: 'refill_sakura', up_to: 3 }] },
    { do: 'declare', disabled: true },
    { do: 'refill_sakura' },
  ],
} as StrategyFile;

test('a draft reads as the sentences of the blocks that it uses', () => {
  expect(outline(DRAFT, catalogue.value, 'ja')).toEqual([
    { depth: 0, text: 'もし (経過時間 ≥ 170 かつ …) なら' },
    { depth: 1, text: '桜を 3 本まで補充する' },
    { depth: 0, text: '桜を 6 本まで補充する' },
  ]);
});

test.each([
  [{ do: 'remove', from: 12 }, 'ja', 'ゾーン 12 の相手の桜を近い順に除去する'],
  [{ do: 'remove', from: 11 }, 'ja', 'ゾーン 11 〜 12 の相手の桜を近い順に除去する'],
  [{ do: 'remove', from: 3, to: 3 }, 'en', "remove the opponent's sakura from zone 3, nearest first"],
  [{ do: 'place', to: 1 }, 'en', 'place sakura in empty zones at 1, nearest first, up to 1 per zone'],
] as const)('a range of one names just that one: %o', (block, lang, text) => {
  expect(outline({ ...DRAFT, blocks: [block] }, catalogue.value, lang)).toEqual([{ depth: 0, text }]);
});

test.each([
  ['abc', 'abc', 'a b c'],
  ['abc', 'axc', 'a -b +x c'],
  ['abc', 'bca', '-a b c +a'],
  ['', 'a', '+a'],
  ['a', '', '-a'],
])('from "%s" to "%s" is "%s"', (from, to, expected) => {
  const lines = (letters: string) => [...letters].map((text) => ({ depth: 0, text }));
  const marks = { same: '', added: '+', removed: '-' };
  expect(
    differences(lines(from), lines(to))
      .map(({ change, text }) => marks[change] + text)
      .join(' '),
  ).toBe(expected);
});

test('copies and namesakes get names that differ', () => {
  const copy = { ...DRAFT, name: '待つ のコピー' };
  expect(copyName(DRAFT, [DRAFT, copy], 'ja')).toBe('待つ のコピー (2)');
  expect(distinctNames([DRAFT, copy, DRAFT], 'en')).toEqual(['待つ', '待つ のコピー', '待つ (2)']);
});

test('the size counts blocks inside an if', () => {
  expect([sizeOf(DRAFT).en, sizeOf(waiting(1)).en]).toEqual(['4 blocks', '1 block']);
});

test('a date says only what differs from today', () => {
  const now = new Date(2027, 2, 5, 18).getTime();
  const moments = [new Date(2027, 2, 5, 9, 5), new Date(2027, 2, 4, 9, 5), new Date(2026, 2, 5, 9, 5)];
  expect(moments.map((moment) => whenOf(moment.getTime(), now, 'ja'))).toEqual([
    '今日 9:05',
    '3月4日 9:05',
    '2026年3月5日 9:05',
  ]);
});

test('versions of one minute have labels that differ', () => {
  const versions = [1, 0].map((ms) => ({ updated: new Date(2020, 2, 5, 9, 5).getTime() + ms }));
  expect(versions.map((version) => versionLabel(version, versions, 'ja'))).toEqual([
    '1 個前 · 2020年3月5日 9:05',
    '2 個前 · 2020年3月5日 9:05',
  ]);
});
