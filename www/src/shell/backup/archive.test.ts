import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { reasonOf } from '../../base/core/problems';
import { pack, unpack } from './archive';

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
const refusalOf = (...parts: unknown[]) =>
  unpack(new Blob(parts as BlobPart[])).then(
    () => 'accepted',
    (thrown) => reasonOf(thrown).en,
  );

/** A file around `body`, by Node's own gzip. */
function framed(body: string | Uint8Array, header = {}): unknown[] {
  const gzip = gzipSync(body);
  const stated = {
    format: 'sakusen-backup',
    version: 1,
    packed: gzip.length,
    unpacked: body.length,
    ...header,
  };
  return [`${JSON.stringify(stated)}\n`, gzip];
}

test('whatever storage can hold comes back', async () => {
  const plain = {
    texts: ['桜\n\u2028', '\ud800', { $: 'bytes', of: [0, 1] }, JSON.parse('{"__proto__": 1}')],
    numbers: [1.5, Number.NaN, -Infinity, 10n ** 30n, undefined, null],
    others: [new Set(['a']), new Map([[1, new Uint8Array([7])]]), new Date(5), new Uint8Array([0, 10, 255])],
  };
  const loop: Record<string, unknown> = {};
  loop.again = loop;
  const { blob, ...rest } = Object(await unpack(await pack({ ...plain, loop, blob: new Blob(['\n重み']) })));
  expect(rest).toEqual({ ...plain, loop: { again: '(itself)' } });
  expect(await blob.text()).toBe('\n重み');
});

test('a file that is cut off anywhere after its name says so', async () => {
  const file = await bytesOf(await pack({ name: '本番' }));
  for (let length = '{"format":"sakusen-backup"'.length; length < file.length; length++)
    expect(await refusalOf(file.subarray(0, length))).toContain('cut off');
});

test('a change to any byte is refused, or changes nothing', async () => {
  const contents = { name: '本番', weights: new Uint8Array([1, 2, 3]) };
  const file = await bytesOf(await pack(contents));
  let harmless = 0;
  for (let at = 0; at < file.length; at++) {
    const changed = file.map((byte, index) => (index === at ? byte ^ (1 << (at % 8)) : byte));
    const read = await unpack(new Blob([changed])).catch((thrown) => reasonOf(thrown).en);
    if (typeof read === 'string') expect(read).not.toContain('unexpected');
    else expect([read, ++harmless <= 8]).toEqual([contents, true]);
  }
});

test.each([
  ['an empty file', [], 'not a Sakusen backup'],
  ['a strategy', ['{"format":"sakusen-strategy","blocks":[]}'], 'not a Sakusen backup'],
  ['a later version', framed('{}\n', { version: 2 }), 'newer Sakusen'],
  ['a stated size over the limit', framed('{}\n', { unpacked: 2 ** 29 + 1 }), '512 MB'],
  ['more than it states', framed(new Uint8Array(2 ** 24), { unpacked: 100 }), 'damaged'],
  ['less than it states', framed('{}\n', { unpacked: 100 }), 'damaged'],
  ['something after its end', [...framed('{}\n'), '\r\n'], 'damaged'],
  ['no JSON', framed('{\n'), 'damaged'],
  ['nesting without end', framed(`${'['.repeat(1e5)}${']'.repeat(1e5)}\n`), 'damaged'],
  ['bytes that are not there', framed('{"$":"bytes","of":[0,9]}\nabc'), 'damaged'],
  ['the same bytes twice', framed('[{"$":"bytes","of":[0,3]},{"$":"bytes","of":[0,3]}]\nabc'), 'damaged'],
  ['a sound file', framed('{"$":"bytes","of":[0,3]}\nabc'), 'accepted'],
])('%s', async (_, parts, words) => {
  expect(await refusalOf(...parts)).toContain(words);
});
