import '../../../testing/core';
import { expect, test } from 'vitest';
import { core, type Lang } from '../../../base/core';
import type { BlockSpec } from '../../../shared/blocks/draft';
import { toyCatalogue } from '../../../testing/toyCatalogue';
import { type Piece, rows } from './rows';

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
