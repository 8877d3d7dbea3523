import '../../testing/core';
import { constants, deflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { problemsOf } from '../../base/core';
import { parseRoute } from '../../base/router';
import { readArrival } from '../../screens/team/sharing';
import { Mutator, rounds } from '../../testing/mutations';
import { linkTo, matchLink, readMatchLink, readStrategyLink, robotLink, tokenIn } from './link';
import { MAX_TEXT_BYTES, pack, unpack } from './token';

vi.setConfig({ testTimeout: rounds(120_000) });

const robot = { format: 'sakusen-robot', version: 1, name: '機体', speed: 1.25 };
const strategy = {
  format: 'sakusen-strategy',
  version: 1,
  game: 'robocon',
  name: { ja: '赤', en: 'Red' },
  blocks: [JSON.parse('{"if": {"not": ["lead", ">=", 5]}, "then": [{"do": "wait", "seconds": 2.5}]}')],
};
const team = { game: 'robocon', robot, rivals: { teams: [{ name: '北', pace: 1, has: ['die'] }] } };
const match = {
  red: strategy,
  blue: strategy,
  seed: 7,
  settings: { red_robot: '-herbicide +weeds', blue_robot: robot, variation: 0 },
  takeover: { side: 'red', from_ms: 0, orders: [{ do: 'set_die' }], hand_back: true },
  ms: 1000,
  hash: '0123456789abcdef',
};

const tokenOf = (fragment: string) => tokenIn(parseRoute(fragment)) ?? '';

/** What `read` accepts, `write` makes a link of that reads the same. Anything else is refused in words. */
async function fuzz<Read extends { model: number }>(
  sample: object,
  read: (token: string) => Promise<Read>,
  write: (read: Read) => Promise<string>,
) {
  const mutator = new Mutator(1);
  let accepted = 0;
  for (let round = 0; round < rounds(100); round += 1) {
    const text = JSON.stringify(mutator.value(sample));
    const opened = await read(await pack(text, 1)).catch((thrown) => {
      expect(JSON.stringify(problemsOf(thrown)), text).not.toContain('Something unexpected');
    });
    if (!opened) continue;
    expect({ ...(await read(tokenOf(await write(opened)))), model: 1 }, text).toEqual(opened);
    accepted += 1;
  }
  expect(accepted).toBeGreaterThan(0);
}

test('a strategy’s link with any contents opens or is refused', () =>
  fuzz({ strategy: { ...strategy, robot }, team }, readStrategyLink, (read) =>
    linkTo('build', { strategy: read.strategy, team: read.team }),
  ));

test('a robot’s link with any contents opens or is refused', () =>
  fuzz({ robot }, readArrival, (read) => robotLink(read.robot)));

test('a team’s link with any contents opens or is refused', () =>
  fuzz({ team }, readArrival, (read) => linkTo('team', { team: read.team })));

test('a match’s link with any contents opens or is refused', () => fuzz(match, readMatchLink, matchLink));

test('a damaged token never gives other text', async () => {
  const [mutator, text] = [new Mutator(1), JSON.stringify(match)];
  const token = await pack(text, 1);
  for (let round = 0; round < rounds(300); round += 1) {
    const unpacked = await unpack(mutator.text(mutator.text(token)));
    if (!('fault' in unpacked)) expect(unpacked.text).toBe(text);
  }
});

test('nesting without end is refused in words', async () => {
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  for (const [read, text] of [
    [readStrategyLink, `{"strategy":{"blocks":${deep}}}`],
    [readMatchLink, `{"red":{"blocks":${deep}},"ms":0,"hash":""}`],
  ] as const) {
    const problems = await read(await pack(text, 1)).then(() => [], problemsOf);
    expect(problems.map(({ message }) => message.en).join()).toContain('damaged');
  }
});

test('a link that would inflate to a gigabyte is refused after a few megabytes', async () => {
  // Flushed blocks stand alone, so one can be repeated after zlib's two bytes of header.
  const megabyte = deflateSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const blocks = Array.from({ length: 1023 }, () => megabyte.subarray(2));
  const body = Buffer.concat([megabyte, ...blocks]).toString('base64url');
  const decode = vi.spyOn(TextDecoder.prototype, 'decode');
  expect(await unpack(`1.1.${body}.${body.length}`)).toEqual({ fault: 'too_large' });
  const kept = decode.mock.calls.reduce((sum, [bytes]) => sum + (bytes?.byteLength ?? 0), 0);
  decode.mockRestore();
  expect(kept).toBeLessThanOrEqual(MAX_TEXT_BYTES);
});
