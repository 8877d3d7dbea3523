import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILES = {
  sakusen: '../../LICENSE',
  'gif-font': '../../assets/OFL.txt',
  'rust-crates': '../src/generated/rust-crates.txt',
};

/** Puts the licences that must travel with a copy of the app into `licences/`. */
export function licences(): Plugin {
  return {
    name: 'sakusen-licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: 'licences/npm-packages.txt' } } }),
    buildStart() {
      for (const [name, path] of Object.entries(FILES)) {
        const source = readFileSync(new URL(path, import.meta.url));
        this.emitFile({ type: 'asset', fileName: `licences/${name}.txt`, source });
      }
    },
  };
}
