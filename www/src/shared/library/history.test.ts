import { expect, test } from 'vitest';
import { Profile, waiting } from '../../testing/tabs';
import { MOST_VERSIONS, surplus } from './history';
import type { Earlier } from './records';

test('a long history is thinned, keeping its start and its recent past', async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  for (let edit = 1; edit <= 120; edit += 1) {
    profile.clock += 120_000;
    tab.edit(waiting(edit));
  }
  const files = (await tab.earlier(tab.open.value.id)).map(({ file }) => file);
  expect(files).toHaveLength(MOST_VERSIONS);
  expect(files.slice(0, 5)).toEqual([119, 118, 117, 116, 115].map((edit) => waiting(edit)));
  expect(files.at(-1)).toEqual(waiting(0));
});

test('an edit that lost to another tab is never thinned out', () => {
  const versions = Array.from({ length: 200 }, (_, at) => ({ updated: at, rival: at % 2 === 1 }) as Earlier);
  const dropped = surplus(versions);
  expect(dropped).toHaveLength(100 - MOST_VERSIONS);
  expect(dropped.filter(({ rival }) => rival)).toEqual([]);
});
