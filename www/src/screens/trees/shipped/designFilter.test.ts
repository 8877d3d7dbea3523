import '../../../testing/core';
import { expect, test } from 'vitest';
import { designs } from '../../../shared/robots';
import { filtered } from './designFilter';

test('a filter keeps the designs that treat each function as asked', () => {
  const count = (filter: Parameters<typeof filtered>[1]) => filtered(designs.value, filter).length;
  expect(count({ die: undefined })).toBe(62);
  // Dropping the die and k − 1 others: 5 + 3·6 + 3·1 + 1.
  expect(count({ die: 'dropped' })).toBe(27);
  expect(count({ die: 'kept', herbicide: 'kept', weeds: 'kept', removal: 'kept' })).toBe(1);
  expect(count({ sakura: 'dropped' })).toBe(0);
});
