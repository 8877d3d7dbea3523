import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_TEXT_BYTES, pack, unpack } from './token';

const TEXT = JSON.stringify({ name: '飛び最速 🌸', blocks: Array.from({ length: 60 }, (_, n) => n * n) });

function tokenOf(bytes: Uint8Array): string {
  const body = deflateSync(bytes).toString('base64url');
  return `1.1.${body}.${body.length}`;
}

test('a token gives back its text and its model', async () => {
  expect(await unpack(await pack(TEXT, 7))).toEqual({ model: 7, text: TEXT });
});

test('the body is plain zlib in base64url, and needs no escaping in a URL', async () => {
  const token = await pack(TEXT, 1);
  const body = token.split('.')[2] ?? '';
  expect(inflateSync(Buffer.from(body, 'base64url')).toString()).toBe(TEXT);
  expect(encodeURIComponent(token)).toBe(token);
});

test('a token that ends early, wherever it does, is cut off', async () => {
  const token = await pack(TEXT, 12);
  for (let length = 0; length < token.length; length++) {
    expect(await unpack(token.slice(0, length)), `${length}`).toEqual({ fault: 'cut_off' });
  }
});

test('a changed or missing character in the body is never misread', async () => {
  const token = await pack(TEXT, 1);
  for (let at = '1.1.'.length; at < token.lastIndexOf('.'); at++) {
    const [before, after] = [token.slice(0, at), token.slice(at + 1)];
    expect(await unpack(before + after)).toEqual({ fault: 'damaged' });
    // A few bits are padding, and changing those changes nothing.
    const changed = await unpack(before + (token[at] === 'A' ? 'g' : 'A') + after);
    expect([{ fault: 'damaged' }, { model: 1, text: TEXT }]).toContainEqual(changed);
  }
});

test('line breaks in a token and punctuation after it are ignored', async () => {
  const token = await pack(TEXT, 1);
  const mailed = `${token.slice(0, 40)}\r\n ${token.slice(40)}）。`;
  expect(await unpack(mailed)).toEqual({ model: 1, text: TEXT });
});

test('a later format is called newer, whatever follows it', async () => {
  expect(await unpack('2.anything')).toEqual({ fault: 'newer' });
});

test('what is no token, or holds no UTF-8, is damaged', async () => {
  expect(await unpack('hello')).toEqual({ fault: 'damaged' });
  expect(await unpack(tokenOf(Uint8Array.of(0xff, 0xfe)))).toEqual({ fault: 'damaged' });
});

test('inflating stops at the limit', async () => {
  const spaces = (count: number) => tokenOf(Buffer.alloc(count, ' '));
  expect(await unpack(spaces(MAX_TEXT_BYTES))).toHaveProperty('text.length', MAX_TEXT_BYTES);
  expect(await unpack(spaces(MAX_TEXT_BYTES + 1))).toEqual({ fault: 'too_large' });
});
