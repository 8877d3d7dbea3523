import { core, type Document, type StrategyFile } from '../core';
import { refusal } from '../core/problems';
import { nameOf } from '../i18n';
import { fileOf } from '../settings/settings';
import { download } from '../ui/files';

/** Well over the core's limit, so that it refuses a huge file that was never read in whole. */
const MOST_BYTES_READ = 8 * 2 ** 20;

/** Reads a file of any kind that the user chose, dropped or pasted. Throws its problems. */
export async function readDocument(file: Blob): Promise<Document> {
  return core.readFile(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
}

/** Reads a strategy of `game`. One without a name takes its file's. Throws its problems. */
export async function readStrategy(file: Blob, game: string): Promise<StrategyFile> {
  const strategy = fileOf('strategy', await readDocument(file));
  if (strategy.game !== game) {
    const other = core.games().find((catalogue) => catalogue.game === strategy.game)?.name;
    throw refusal({
      ja: `これは「${other?.ja}」の作戦です。画面の上でゲームを切り替えてから開いてください。`,
      en: `This is a strategy for ${other?.en}. Switch games at the top of the page, then open it.`,
    });
  }
  if (strategy.name || !(file instanceof File)) return strategy;
  return { ...strategy, name: file.name.replace(/\.\w+$/, '') };
}

/** Downloads a strategy as a file that the CLI plays. Throws its problems if it has errors. */
export function exportStrategy(file: StrategyFile): void {
  download(core.writeFile({ kind: 'strategy', file }), nameOf(file), 'json');
}
