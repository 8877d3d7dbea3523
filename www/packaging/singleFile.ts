import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const NAME = 'sakusen.html';

/** The types that a browser insists on. Whatever else is only fetched, and needs none. */
const MEDIA_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
};

const typeOf = (name: string) => MEDIA_TYPES[extname(name)] ?? 'application/octet-stream';

/** Stands for a file in the page or a stylesheet until that file's contents are known. */
const PLACEHOLDER = /packed-file:([^"')\s]+)/g;

/**
 * Builds the app as one page that runs from `file://`, where no other file can be fetched. Every
 * file that Vite emits is packed into the page, and `unpack.js` gives each a `blob:` address.
 */
export function singleFile(): Plugin {
  return {
    name: 'sakusen-single-file',
    apply: 'build',
    config: () => ({
      publicDir: false,
      build: {
        emptyOutDir: false,
        cssCodeSplit: false,
        modulePreload: false,
        reportCompressedSize: false,
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
        rolldownOptions: { output: { codeSplitting: false } },
      },
      experimental: {
        renderBuiltUrl: (name, { hostType }) =>
          hostType === 'js' ? { runtime: `PACKED_FILES[${JSON.stringify(name)}]` } : `packed-file:${name}`,
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = new Map<string, Buffer>();
        for (const [name, output] of Object.entries(bundle)) {
          files.set(name, Buffer.from(output.type === 'chunk' ? output.code : output.source));
          delete bundle[name];
        }
        this.emitFile({ type: 'asset', fileName: NAME, source: pageOf(files) });
      },
    },
  };
}

function pageOf(files: Map<string, Buffer>): string {
  const contents = (name: string) => {
    const file = files.get(name);
    if (!file) throw new Error(`the page needs ${name}, which the build did not emit`);
    return file;
  };
  const take = (name: string) => {
    const text = contents(name).toString();
    files.delete(name);
    return text;
  };
  let entry = '';
  const page = take('index.html')
    .replace(/<script type="module"[^>]* src="packed-file:([^"]+)"><\/script>/, (_, name: string) => {
      entry = name;
      return '';
    })
    .replace(
      /<link rel="stylesheet"[^>]* href="packed-file:([^"]+)">/g,
      (_, name: string) => `<style>${take(name)}</style>`,
    )
    .replace(
      PLACEHOLDER,
      (_, name: string) => `data:${typeOf(name)};base64,${contents(name).toString('base64')}`,
    );
  if (!entry) throw new Error('the page has no script');

  const scripts = [...files].map(([name, file]) => {
    if (name.startsWith('licences/')) return `<script type="text/plain" title="${name}">\n${file}</script>`;
    const packed = gzipSync(file, { level: 9 }).toString('base64');
    const attributes = `data-name="${name}" data-type="${typeOf(name)}"${name === entry ? ' data-entry' : ''}`;
    return `<script type="text/plain" ${attributes}>${packed}</script>`;
  });
  const unpack = `<script type="module">\n${readFileSync(new URL('unpack.js', import.meta.url))}</script>`;
  return page.replace('</body>', () => `${[...scripts, unpack].join('\n')}\n</body>`);
}
