// Holds the app's imports to its floors, and the first screen to the small module. `npm run lint` runs it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';

/** From the bottom. A file belongs to the folder that it is in on its floor, such as `shared/library`. */
const FLOORS = ['generated', 'base', 'shared', 'screens', 'shell', 'main.tsx'];

/** What runs before the whole core is here. */
const EARLY = ['main.tsx', 'screens/build/BuildScreen.tsx'];
const CORE = 'base/core/index.ts';

const source = (path) => new URL(`../src/${path}`, import.meta.url);
const floorOf = (path) => FLOORS.indexOf(path.split('/')[0]);
const folderOf = (path) => posix.dirname(path).split('/').slice(0, 2).join('/');

/** What a file imports of ours. `runs`: whether that code can run before the whole core is here. */
function importsOf(file) {
  const text = readFileSync(source(file), 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const named = (moduleRequest, entries) => {
    const names = entries.filter(({ isType }) => !isType).map(({ importName }) => importName.name ?? '*');
    return { name: moduleRequest?.value, names, runs: names.length > 0 || entries.length === 0 };
  };
  return [
    ...staticImports.map(({ moduleRequest, entries }) => named(moduleRequest, entries)),
    ...staticExports.flatMap(({ entries }) => entries.map((entry) => named(entry.moduleRequest, [entry]))),
    ...dynamicImports.map(({ start, moduleRequest }) => ({
      name: text.slice(moduleRequest.start + 1, moduleRequest.end - 1),
      names: [],
      runs: file !== 'shell/screens.ts' && !text.slice(0, start).endsWith('useLater(() => '),
    })),
  ]
    .filter(({ name }) => name?.startsWith('.'))
    .map(({ name, names, runs }) => {
      const path = posix.join(posix.dirname(file), name.split('?')[0]);
      const found = ['.ts', '.tsx', '/index.ts']
        .map((end) => path + end)
        .find((it) => existsSync(source(it)));
      // A worker has the whole core from its start.
      return { path: found ?? path, names, runs: runs && !name.endsWith('?worker') };
    })
    .filter(({ path }) => !path.startsWith('..'));
}

/** All that can be reached from `start`, each with a way that leads to it. */
function reachedFrom(start, next) {
  const ways = new Map([[start, start]]);
  for (const [place, way] of ways)
    for (const other of next(place)) if (!ways.has(other)) ways.set(other, `${way} > ${other}`);
  return ways;
}

const files = new Map(
  readdirSync(source(''), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|^(generated|testing)\//.test(path))
    .map((file) => [file, importsOf(file)]),
);
const faults = [];

/** For each folder, the others of its floor that it uses, each with a file that does. */
const uses = new Map([...files.keys()].map((file) => [folderOf(file), new Map()]));
for (const [file, imports] of files) {
  if (floorOf(file) < 0) faults.push(`${file} is on no floor`);
  for (const { path } of imports.filter(({ path }) => folderOf(path) !== folderOf(file))) {
    if (floorOf(path) < 0 || floorOf(path) > floorOf(file))
      faults.push(`${file} imports ${path}, which is not below it`);
    else if (path.startsWith('screens/') && file.startsWith('screens/'))
      faults.push(`${file} imports ${path}, which is another screen's`);
    else if (floorOf(path) === floorOf(file)) uses.get(folderOf(file)).set(folderOf(path), file);
  }
}

for (const folder of uses.keys()) {
  for (const [other, way] of reachedFrom(folder, (it) => uses.get(it)?.keys() ?? [])) {
    const file = uses.get(other)?.get(folder);
    if (file) faults.push(`${file} closes a circle of folders: ${way} > ${folder}`);
  }
}

for (const start of EARLY) {
  const running = (file) => (files.get(file) ?? []).filter(({ runs }) => runs);
  for (const [file, way] of reachedFrom(start, (it) => running(it).map(({ path }) => path))) {
    if (
      running(file).some(({ path, names }) => path === CORE && ['core', '*'].some((it) => names.includes(it)))
    )
      faults.push(`${way} calls \`core\` too early: use \`small\`, \`loadCore\` or \`useLater\``);
  }
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
