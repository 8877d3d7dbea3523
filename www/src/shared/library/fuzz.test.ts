import '../../testing/core';
import { expect, test, vi } from 'vitest';
import { type StrategyFile, small } from '../../base/core';
import { isRefusal } from '../../base/core/problems';
import { nameOf } from '../../base/i18n';
import { Mutator, rounds } from '../../testing/mutations';
import { StrategyMaker } from '../../testing/strategies';
import { readLayout } from '../blocks/layout';
import { catalogues } from '../game';
import { sizeOf } from './labels';
import { outline } from './outline';
import { isDraft, RECORD_VERSION, readChange, stampOf } from './records';

vi.setConfig({ testTimeout: rounds(60_000) });

test('a stored record with any damage is set aside, or can be listed, compared and checked', () => {
  const mutator = new Mutator(1);
  const faults: string[] = [];
  let accepted = 0;
  for (let round = 0; round < rounds(600); round += 1) {
    const catalogue = mutator.pick(catalogues.value);
    const editor = { x: 1, y: 2, loose: [{ x: 3, y: 4, value: 'lead' }] };
    const file = { ...new StrategyMaker(catalogue, round).any(), editor };
    const entry = { version: RECORD_VERSION, id: 'a', file, updated: 5, writer: 'tab', trashed: false };
    const stored = mutator.value({ version: RECORD_VERSION, entry, base: null, earlier: [] });
    const change = readChange(stored, isDraft);
    if (typeof change === 'string') continue;
    accepted += 1;
    const draft: StrategyFile = change.entry.file;
    try {
      stampOf(change.entry);
      nameOf(draft, 'ja');
      sizeOf(draft);
      readLayout(draft.editor);
      for (const { text } of outline(draft, catalogue, 'en')) expect(text).toBeTypeOf('string');
      small.checkStrategy(draft);
    } catch (thrown) {
      if (!isRefusal(thrown)) faults.push(`round ${round}: ${thrown}`);
    }
  }
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(rounds(60));
});
