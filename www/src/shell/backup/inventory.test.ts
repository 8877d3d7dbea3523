import { expect, test } from 'vitest';
import { DATABASES, KEYS } from '../../base/storage/inventory';
import { PARTS } from './backup';

test('the parts of a backup are those that the lists name', () => {
  const keepers = [...Object.values(DATABASES), KEYS].flatMap((places) => Object.values(places));
  const named = new Set(keepers.flatMap((keeper) => ('part' in keeper ? keeper.part : [])));
  expect(named).toEqual(new Set(Object.keys(PARTS)));
});
