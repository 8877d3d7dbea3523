import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DIST } from './packages';

test('the packages carry the licences of what is linked in, and not of the tools', () => {
  const read = (path: string) => readFileSync(join(DIST, path), 'utf8');
  const [crates, npm] = [read('site/licences/rust-crates.txt'), read('site/licences/npm-packages.txt')];
  for (const name of ['tiny-skia', 'wasm-bindgen', 'clap', 'win32job']) {
    expect(crates).toMatch(new RegExp(`^${name} v`, 'm'));
  }
  expect(crates).toContain('Redistributions in binary form must reproduce');
  expect(crates).not.toMatch(/^(proptest|serde_derive|wasm-bindgen-cli-support) v/m);
  expect(npm).toContain('blockly');
  const file = read('sakusen.html');
  expect([file.includes(crates), file.includes(npm)]).toEqual([true, true]);
});
