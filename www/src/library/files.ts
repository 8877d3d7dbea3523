import { isBackup } from '../backup/signature';
import { type Document, type OpenedFile, type StrategyFile, small } from '../core';
import { loadCore } from '../core/load';
import { refusal } from '../core/problems';
import { runJob } from '../core/workers';
import { nameOf } from '../i18n';
import { keepModels, type ModelEntry, models } from '../models';
import { fileOf } from '../settings/settings';
import { download } from '../ui/files';

/** Over the core's largest limit, so that it refuses a huge file that was never read in whole. */
const MOST_BYTES_READ = 33 * 2 ** 20;

/** Reads a file of any kind that the user chose, dropped or pasted. Throws its problems. */
export async function readDocument(file: Blob): Promise<Document> {
  const opened = await open(file);
  const document = opened.document();
  opened.free();
  return document;
}

async function open(file: Blob): Promise<OpenedFile> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  if (isBackup(bytes)) {
    throw refusal({
      ja: 'これはバックアップです。画面の上の「バックアップ」から復元してください。',
      en: 'This is a backup. Restore it with Backup, at the top of the page.',
    });
  }
  const core = await loadCore();
  return new core.OpenedFile(bytes, file instanceof File && /\.model$/i.test(file.name));
}

/** The file's name without its extension, unless that is all of it. */
export function modelName(file: File): string {
  return file.name.replace(/(?<=.)\.\w+$/, '');
}

/** Stores the models of a model's file, or of a strategy that was exported with them. Throws its problems. */
export async function readModels(file: File): Promise<[ModelEntry, ...ModelEntry[]]> {
  const [first, ...rest] = (await keepModels(await open(file), modelName(file))).kept;
  if (first) return [first, ...rest];
  throw refusal({ ja: 'このファイルにモデルは入っていません。', en: 'This file holds no model.' });
}

/** Reads a strategy of `game`. One without a name takes its file's. Throws its problems. */
export async function readStrategy(file: Blob, game: string): Promise<StrategyFile> {
  return (await openStrategy(file, game)).strategy;
}

/** The same, which stores the file's models. A `model` alone stands for the strategy that plays it. */
export async function openStrategy(
  file: Blob,
  game: string,
): Promise<{ strategy: StrategyFile; model?: ModelEntry }> {
  const name = file instanceof File ? file.name.replace(/\.\w+$/, '') : '';
  const { document, kept, isModel } = await keepModels(await open(file), name);
  const strategy = fileOf('strategy', document);
  if (strategy.game !== game) {
    const other = small.games().find((catalogue) => catalogue.game === strategy.game)?.name;
    throw refusal({
      ja: `これは「${other?.ja}」の作戦です。画面の上でゲームを切り替えてから開いてください。`,
      en: `This is a strategy for ${other?.en}. Switch games at the top of the page, then open it.`,
    });
  }
  if (isModel) return { strategy, model: kept[0] };
  return { strategy: strategy.name || !name ? strategy : { ...strategy, name } };
}

/** Downloads a strategy as one file that the CLI plays, with any models in it. Throws its problems. */
export async function exportStrategy(file: StrategyFile): Promise<void> {
  // A worker may have been given a model before it was renamed.
  const names = Object.fromEntries(models.peek().map(({ id, name }) => [id, name]));
  const text =
    small.modelsOf(file).length > 0
      ? await runJob('writeBundle', { file, names })
      : small.writeFile({ kind: 'strategy', file });
  download(text, nameOf(file), 'json');
}
