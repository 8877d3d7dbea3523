import { expect, test } from 'vitest';
import { toyCatalogue } from '../../testing/toyCatalogue';
import { contrastWithWhite, shelfColour } from './colours';

test('a pale shelf is darkened until white words can be read on it', () => {
  // WCAG's own example: #767676 is the palest grey that passes.
  expect(contrastWithWhite('#767676')).toBeCloseTo(4.54, 2);
  expect(contrastWithWhite(shelfColour(toyCatalogue, 'moves'))).toBeGreaterThanOrEqual(4.5);
});
