import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Build } from '../src/shared/device/protocol.ts';

const PAGE = 'index.html';
const WORKER = 'sw.js';

const sha256 = (contents: string | Buffer) => createHash('sha256').update(contents).digest('hex');

/** Adds the service worker, with a list of whatever else the build has written. */
export function offline(): Plugin {
  return {
    name: 'sakusen-offline',
    apply: 'build',
    buildStart() {
      const id = fileURLToPath(new URL('../src/shell/offline/worker/sw.ts', import.meta.url));
      this.emitFile({ type: 'chunk', id, fileName: WORKER });
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icons/maskable.png' }, injectTo: 'head' },
    ],
    writeBundle({ dir = '' }) {
      const read = (path: string) => readFileSync(join(dir, path));
      const files = Object.fromEntries(
        readdirSync(dir, { recursive: true, encoding: 'utf8' })
          .map((path) => path.replaceAll(sep, '/'))
          .filter((path) => statSync(join(dir, path)).isFile() && path !== PAGE && path !== WORKER)
          .sort()
          .map((path) => [path, sha256(read(path))]),
      );
      const page = read(PAGE).toString();
      const build: Build = { version: sha256(page + JSON.stringify(files)).slice(0, 16), files };
      const mark = `  <meta name="sakusen-build" content="${build.version}" />\n  </head>`;
      writeFileSync(join(dir, PAGE), page.replace('</head>', mark));
      writeFileSync(join(dir, WORKER), `const BUILD = ${JSON.stringify(build)};\n${read(WORKER)}`);
    },
  };
}
