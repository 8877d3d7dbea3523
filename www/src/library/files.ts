import { core, type Document, type StrategyFile } from '../core';
import { refusal } from '../core/problems';
import { nameOf } from '../i18n';
import { download } from '../ui/files';

/** Well over the core's limit, so that it refuses a huge file that was never read in whole. */
const MOST_BYTES_READ = 8 * 2 ** 20;

const KINDS = {
  strategy: { ja: '作戦', en: 'a strategy' },
  robot: { ja: '機体', en: 'a robot' },
  rules: { ja: 'ルール', en: 'rules' },
};

/** Reads a file of any kind that the user chose, dropped or pasted. Throws its problems. */
export async function readDocument(file: Blob): Promise<Document> {
  return core.readFile(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
}

/** Reads a strategy of `game`. One without a name takes its file's. Throws its problems. */
export async function readStrategy(file: Blob, game: string): Promise<StrategyFile> {
  const document = await readDocument(file);
  if (document.kind !== 'strategy') {
    const kind = KINDS[document.kind];
    throw refusal({
      ja: `これは${kind.ja}のファイルです。作戦のファイルを選んでください。`,
      en: `This file holds ${kind.en}. Choose a strategy file.`,
    });
  }
  if (document.file.game !== game) {
    const other = core.games().find((catalogue) => catalogue.game === document.file.game)?.name;
    throw refusal({
      ja: `これは「${other?.ja}」の作戦です。画面の上でゲームを切り替えてから開いてください。`,
      en: `This is a strategy for ${other?.en}. Switch games at the top of the page, then open it.`,
    });
  }
  if (document.file.name || !(file instanceof File)) return document.file;
  return { ...document.file, name: file.name.replace(/\.\w+$/, '') };
}

/** Downloads a strategy as a file that the CLI plays. Throws its problems if it has errors. */
export function exportStrategy(file: StrategyFile): void {
  download(core.writeFile({ kind: 'strategy', file }), nameOf(file), 'json');
}
