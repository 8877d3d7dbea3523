import '../../../testing/core';
import { expect, test } from 'vitest';
import { core, type Lang } from '../../../base/core';
import { contrastWithWhite, shelfColour } from '../../../shared/blocks/colours';
import { toyCatalogue } from '../../../testing/toyCatalogue';
import { argumentText, type BlockSpec, type Piece, rows, sentenceText } from './rows';

const [, hop, sing] = toyCatalogue.blocks as [BlockSpec, BlockSpec, BlockSpec];
const written = (line: Piece[]) =>
  line.map((piece) => (typeof piece === 'string' ? piece : `{${piece.name}}`)).join(' ');
const lines = (spec: BlockSpec, lang: Lang) => rows(spec, lang, 22).map(written);

test('each language puts the arguments in its own order', () => {
  expect(lines(hop, 'ja')).toEqual(['{way} へ {steps} 歩跳ぶ']);
  expect(lines(hop, 'en')).toEqual(['hop {steps} steps to {way}']);
});

test('a long sentence breaks after a comma, or before an argument and its particle', () => {
  const sentence = { ja: '足もとをよくよく見てから {steps} 歩、まわりを見ながら {way} へ跳ぶ', en: '' };
  expect(lines({ ...hop, sentence }, 'ja')).toEqual([
    '足もとをよくよく見てから {steps} 歩、',
    'まわりを見ながら {way} へ跳ぶ',
  ]);
});

test('an argument that the sentence leaves out still gets its field', () => {
  expect(lines(sing, 'en').join(' ')).toMatch(/seconds \{seconds\}.*\{loudly\}/);
});

test('breaking a sentence loses nothing of it', () => {
  const squeezed = (text: string) => text.replace(/\s/g, '');
  for (const spec of core.games().flatMap(({ blocks }) => blocks)) {
    for (const lang of ['ja', 'en'] as const) {
      expect(squeezed(lines(spec, lang).join(''))).toContain(squeezed(spec.sentence[lang]));
    }
  }
});

test('an argument that is left out reads as its default', () => {
  expect(hop.args.map((param) => argumentText(param, undefined, 'en'))).toEqual(['2', 'the right one']);
});

test('as plain text, a Japanese sentence has spaces only around numbers', () => {
  const sentence = { ja: 'そっと {steps} 歩 だけ 跳ぶ', en: '' };
  expect(sentenceText({ ...hop, sentence, args: hop.args.slice(0, 1) }, {}, 'ja')).toBe(
    'そっと 2 歩だけ跳ぶ',
  );
});

test.each([
  ['remove', { from: 12 }, 'ja', 'ゾーン 12 の相手の桜を近い順に除去する'],
  ['remove', { from: 11 }, 'ja', 'ゾーン 11 〜 12 の相手の桜を近い順に除去する'],
  ['remove', { from: 3, to: 3 }, 'en', "remove the opponent's sakura from zone 3, nearest first"],
  ['place', { to: 1 }, 'en', 'place sakura in empty zones at 1, nearest first, up to 1 per zone'],
] as const)('a range of one names just that one: %s %o', (name, args, lang, expected) => {
  const spec = core.games()[0]?.blocks.find((it) => it.name === name) as BlockSpec;
  expect(sentenceText(spec, args, lang)).toBe(expected);
});

test('a pale shelf is darkened until white words can be read on it', () => {
  // WCAG's own example: #767676 is the palest grey that passes.
  expect(contrastWithWhite('#767676')).toBeCloseTo(4.54, 2);
  expect(contrastWithWhite(shelfColour(toyCatalogue, 'moves'))).toBeGreaterThanOrEqual(4.5);
});
