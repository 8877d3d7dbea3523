import { expect, test } from 'vitest';
import { href, parseRoute } from '../base/router';
import { screenAt } from './screens';

test('any text survives as a part of an address', () => {
  const awkward = '桜 a/b?c=d&e#f%+';
  const { screen, path, query } = parseRoute(href('help', [awkward, 'me.score'], { name: awkward }));
  expect([screen, path, query.get('name')]).toEqual(['help', [awkward, 'me.score'], awkward]);
});

test.each([
  ['', 'build'],
  ['#/nowhere', 'build'],
  ['#match', 'match'],
  ['#/help/', 'help'],
  ['#/match/%E6%A?link=%', 'match'],
])('the address "%s" shows %s', (hash, name) => {
  expect(screenAt(parseRoute(hash)).name).toBe(name);
});
