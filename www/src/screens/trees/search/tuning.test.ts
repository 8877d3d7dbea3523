import { expect, test } from 'vitest';
import { byBlock } from './tuning';

test('two numbers of one block are one change to review', () => {
  const words = { ja: '', en: '' };
  const paths = [
    'blocks[1].if.all[0][2]',
    'blocks[1].if.all[1][2]',
    'blocks[1].then[0].from',
    'blocks[1].then[0].to',
    'blocks[2].to',
  ];
  const changes = paths.map((path) => ({ path, from: 1, to: 2, before: words, after: words }));
  expect(byBlock(changes).map(({ path }) => path)).toEqual([paths[1], paths[3], paths[4]]);
});
