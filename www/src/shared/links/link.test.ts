import '../../testing/core';
import { expect, test } from 'vitest';
import { core, type MatchRequest, problemsOf, type StrategyFile } from '../../base/core';
import { parseRoute } from '../../base/router';
import { addressOf, publicAddress } from './address';
import { matchLink, readMatchLink, readStrategyLink, strategyLink, tokenIn, versionWarning } from './link';
import { pack } from './token';

const MODEL = core.version().model;

function strategy(name: string, blocks: unknown[]): StrategyFile {
  return { format: 'sakusen-strategy', version: 1, game: 'robocon', name, blocks } as StrategyFile;
}

const REQUEST: MatchRequest = {
  red: strategy('赤 #1 & <b>', [{ do: 'refill_sakura', up_to: 3 }, { do: 'place' }]),
  blue: strategy('青', [{ do: 'wait', seconds: 2.5 }]),
  seed: Number.MAX_SAFE_INTEGER,
  settings: {
    red_robot: '-herbicide +weeds',
    blue_robot: { format: 'sakusen-robot', version: 1, speed: 1.25 },
    rules: { format: 'sakusen-rules', version: 1, match_seconds: 90 },
    variation: 0,
  },
};

const tokenOf = (fragment: string) => tokenIn(parseRoute(fragment)) ?? '';

/** What is said, in English, of a match link with these changes to its contents. */
async function refusalOf(changes: object, model = MODEL): Promise<string> {
  const token = await pack(JSON.stringify({ ...REQUEST, ms: 0, hash: '', ...changes }), model);
  const problems = await readMatchLink(token).then(() => [], problemsOf);
  return problems.map(({ path, message }) => `${path}: ${message.en}`).join('\n');
}

test("a match's link holds its strategies, robots, rules, seed and moment", async () => {
  const shared = { request: REQUEST, ms: 12_345, hash: 'abc' };
  const link = await matchLink(shared);
  expect(parseRoute(link).screen).toBe('match');
  expect(await readMatchLink(tokenOf(link))).toEqual({ ...shared, model: MODEL });
});

test("a strategy's link leads to Build and leaves out the editor's layout", async () => {
  const link = await strategyLink({ ...REQUEST.red, editor: { loose: [{ do: 'declare' }] } });
  expect(parseRoute(link).screen).toBe('build');
  expect(await readStrategyLink(tokenOf(link))).toEqual({ strategy: REQUEST.red, model: MODEL });
});

test("a strategy's link carries its sender's team, and the strategy names that robot", async () => {
  const team = {
    game: 'robocon',
    robot: 'robots/rookie',
    rivals: { teams: [{ pace: 1 }] },
    rules: REQUEST.settings.rules,
  };
  const read = await readStrategyLink(tokenOf(await strategyLink(REQUEST.red, team)));
  expect([read.team, read.strategy.robot]).toEqual([team, 'robots/rookie']);
});

test('a local copy makes its links for the public address that it has been told, and no other copy does', () => {
  publicAddress.value = 'https://club.example/sakusen/#/help';
  const links = ['http://127.0.0.1:4173/', 'file:///sakusen.html', 'https://other.example/'].map((here) =>
    addressOf('#/a', here),
  );
  expect(links).toEqual(
    ['club.example/sakusen', 'club.example/sakusen', 'other.example'].map(
      (it) => `https://${it}/?openExternalBrowser=1#/a`,
    ),
  );
  publicAddress.value = 'javascript:alert(1)';
  expect(addressOf('#/a', 'file:///sakusen.html')).toBe('file:///sakusen.html#/a');
});

test('a strategy with errors gets no link', async () => {
  const unfinished = strategy('', [{ if: null, then: [] }]);
  await expect(strategyLink(unfinished)).rejects.toMatchObject({ problems: [{ path: 'blocks[0].if' }] });
});

test('a link to any two presets fits in a chat message', async () => {
  const presets = core
    .builtins()
    .flatMap(({ document }) => (document.kind === 'strategy' ? [document.file] : []));
  const [red = REQUEST.red, blue = red] = presets.sort(
    (a, b) => JSON.stringify(b).length - JSON.stringify(a).length,
  );
  const link = await matchLink({
    request: { red, blue, seed: 0, settings: {} },
    ms: 0,
    hash: '0'.repeat(16),
  });
  expect(link.length).toBeLessThan(1900);
});

test("the core checks a link's contents, and says where they are wrong", async () => {
  expect(await refusalOf({})).toBe('');
  expect(await refusalOf({ blue: strategy('', [{ do: 'set_die', at_least: 9 }]) })).toMatch(
    /^blue\.blocks\[0\]\.at_least: /,
  );
  expect(await refusalOf({ seed: -1 })).toMatch(/^seed: /);
  expect(await refusalOf({ settings: { red_robot: 'robots/none' } })).toMatch(/^settings\.red_robot: /);
  expect(await refusalOf({ settings: { variation: 7 } })).toMatch(/variation/);
  expect(await refusalOf({ ms: 'soon' })).toMatch(/damaged/);
});

test('a link with more in it than this version knows is not played as something else', async () => {
  expect(await refusalOf({ moves: ['a1'] })).toMatch(/newer Sakusen/);
});

test('contents that are no object are damaged', async () => {
  for (const text of ['', '{', 'null', '[]', '3']) {
    for (const read of [readMatchLink, readStrategyLink]) {
      const [problem] = await read(await pack(text, MODEL)).then(() => [], problemsOf);
      expect(problem?.message.en).toMatch(/damaged/);
    }
  }
});

test('only another version of the simulation brings a warning, which also heads its errors', async () => {
  expect(versionWarning(MODEL)).toBeNull();
  expect(versionWarning(MODEL + 1)?.en).toContain(`${MODEL + 1}; this is ${MODEL}`);
  expect(await refusalOf({ red: strategy('', [{ do: 'fly' }]) }, MODEL + 1)).toMatch(
    /another version.*\nred\.blocks/,
  );
});

test('a match that model 1 played is replayed by model 1', async () => {
  const token = await pack(JSON.stringify({ ...REQUEST, ms: 0, hash: '' }), 1);
  expect((await readMatchLink(token)).request.settings).toEqual({ ...REQUEST.settings, model: 1 });
});
