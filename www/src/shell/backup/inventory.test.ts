import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DATABASES, isListedKey, KEYS, STORING_FILES } from '../../base/storage/inventory';
import { PARTS } from './backup';

const SOURCE = join(import.meta.dirname, '..');

const sources = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|^(testing|generated)\//.test(path))
  .map((path) => ({ path, code: readFileSync(join(SOURCE, path), 'utf8').replace(/\/\*.*?\*\//gs, '') }));

const found = (pattern: RegExp) =>
  sources.flatMap(({ code }) => [...code.matchAll(pattern)].map(([, it]) => it ?? ''));

test('only the listed files touch storage', () => {
  const touches =
    /\b(openDB|indexedDB|localStorage|sessionStorage|getDirectory|caches|cookie(Store)?|new PrefixedStorage|new IndexedDb)\b/;
  const paths = sources.filter(({ code }) => touches.test(code)).map(({ path }) => path);
  expect(paths.sort()).toEqual(STORING_FILES);
});

test('every database that the source names is listed', () => {
  const names = found(/(?:openDB\(|database: |new \w*Store\(|new IndexedDb\()'([^']+)'/g);
  expect(names.sort()).toEqual(Object.keys(DATABASES).sort());
});

test('every preference is listed', () => {
  const names = found(/[pP]reference(?:<[^(]*>)?\(\s*['`]([^'`]+)/g);
  expect(names).toContain('theme');
  expect(names.filter((name) => !isListedKey(`sakusen.${name}`))).toEqual([]);
});

test('the parts of a backup are those that the lists name', () => {
  const keepers = [...Object.values(DATABASES), KEYS].flatMap((places) => Object.values(places));
  const named = new Set(keepers.flatMap((keeper) => ('part' in keeper ? keeper.part : [])));
  expect(named).toEqual(new Set(Object.keys(PARTS)));
});
