import { expect, test } from 'vitest';
import type { StrategyFile } from '../../base/core';
import { findPresets } from './presets';

const PRESETS = [
  {
    name: { ja: '最速', en: 'Jump' },
    notes: { ja: '3 本。「入れ替え」に負けます', en: 'Takes 3. Loses to Swap.' },
  },
  { name: { ja: '入れ替え', en: 'Swap' }, notes: { ja: '除去します', en: 'Removes.' } },
  { name: 'Tower' },
].map((file, index) => ({ id: String(index), file: file as StrategyFile }));

test.each([
  ['', 'en', [1, 2, 3]],
  ['SWAP', 'en', [2, 1]],
  ['入れ替え　除去', 'ja', [2]],
  ['３', 'ja', [3, 1]],
  ['swap', 'ja', []],
] as const)(
  '"%s" in %s finds numbers and names before notes, and needs every word',
  (query, lang, numbers) => {
    expect(findPresets(PRESETS, query, lang).map(({ number }) => number)).toEqual(numbers);
  },
);
