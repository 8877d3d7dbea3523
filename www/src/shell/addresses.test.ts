import '../testing/core';
import { expect, test } from 'vitest';
import { core } from '../base/core';
import { href, parseRoute } from '../base/router';
import { SCREENS, screenAt } from './screens';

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
  ['#/robots/compare', 'team'],
  ['#/match/%E6%A?link=%', 'match'],
])('the address "%s" shows %s', (hash, name) => {
  expect(screenAt(parseRoute(hash)).name).toBe(name);
});

test('the robot contest has six tabs, and just the games with learners have Learn', () => {
  const tabs = core
    .games()
    .map((game) => SCREENS.filter(({ suits }) => suits?.(game) ?? true).map(({ name }) => name));
  expect(tabs[0]).toEqual(['build', 'match', 'evaluate', 'team', 'trees', 'help']);
  expect(tabs.map((names) => names.includes('learn'))).toEqual(
    core.games().map(({ game }) => core.learners(game).length > 0),
  );
});
