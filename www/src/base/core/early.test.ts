import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { SCREENS } from '../../shell/screens';

const SOURCE = join(import.meta.dirname, '..');

/** `file` with all that it imports at once, each with the chain of imports that leads to it. */
function reachedFrom(file: string): Map<string, string> {
  const chains = new Map([[join(SOURCE, file), file]]);
  for (const [path, chain] of chains) {
    const imports = readFileSync(path, 'utf8').matchAll(
      /^(?:import|export) (?!type )(?:[^;]*? from )?'(\.[^']*)'/gm,
    );
    for (const [, name = ''] of imports) {
      const found = ['.ts', '.tsx', '/index.ts']
        .map((end) => join(dirname(path), name + end))
        .find(existsSync);
      if (found && !chains.has(found)) chains.set(found, `${chain} > ${relative(SOURCE, found)}`);
    }
  }
  return chains;
}

function chainsTo(pattern: RegExp, file: string): string[] {
  return [...reachedFrom(file)].flatMap(([path, chain]) =>
    pattern.test(readFileSync(path, 'utf8')) ? chain : [],
  );
}

const WHOLE_CORE = /^import \{[^}]*\bcore\b/m;
const UNGUARDED_IMPORT = /(?<!useLater\(\(\) => |load: async \(\) => \(await |async |\.)\bimport\(/;

test.each(['main.tsx', 'build/BuildScreen.tsx'])('%s gets the whole core only by waiting for it', (file) => {
  // Use `small` there, or await `loadCore`, or import the caller with `useLater`.
  expect(chainsTo(WHOLE_CORE, file)).toEqual([]);
  expect(chainsTo(UNGUARDED_IMPORT, file)).toEqual([]);
});

test('Build is the only screen that does not wait for it', () => {
  expect(SCREENS.filter(({ early }) => early).map(({ name }) => name)).toEqual(['build']);
});

test('a screen that does call it is found out', () => {
  expect(chainsTo(WHOLE_CORE, 'match/MatchScreen.tsx')).toContainEqual(expect.stringContaining('viewer.ts'));
});
