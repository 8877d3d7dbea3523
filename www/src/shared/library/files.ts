import {
  type Document,
  type OpenedFile,
  type Problem,
  problemsOf,
  type StrategyFile,
  small,
} from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { loadCore } from '../../base/core/load';
import { refusal } from '../../base/core/problems';
import { nameOf } from '../../base/i18n';
import { isBackup } from '../../base/storage/backupSignature';
import { download, stemOf } from '../../base/ui/files';
import { MOST_NODES, nodes, withoutLayout } from '../blocks/layout';
import { keepModels, type ModelEntry, models } from '../models';
import { runJob } from '../work/workers';
import { isDraft } from './records';

/** Over the core's largest limit, so that it refuses a huge file that was never read in whole. */
const MOST_BYTES_READ = 33 * 2 ** 20;

/** Reads a file of any kind that the user chose, dropped or pasted. Throws its problems. */
export async function readDocument(file: Blob): Promise<Document> {
  const opened = await open(file);
  const document = opened.document();
  opened.free();
  return document;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
}

async function open(file: Blob): Promise<OpenedFile> {
  const bytes = await bytesOf(file);
  if (isBackup(bytes)) {
    throw refusal({
      ja: 'これはバックアップです。画面の上の「バックアップ」から復元してください。',
      en: 'This is a backup. Restore it with Backup, at the top of the page.',
    });
  }
  const core = await loadCore();
  return new core.OpenedFile(bytes, file instanceof File && /\.model$/i.test(file.name));
}

/** Stores the models of a model's file, or of a strategy that was exported with them. Throws its problems. */
export async function readModels(file: File): Promise<[ModelEntry, ...ModelEntry[]]> {
  const [first, ...rest] = (await keepModels(await open(file), stemOf(file.name))).kept;
  if (first) return [first, ...rest];
  throw refusal({ ja: 'このファイルにモデルは入っていません。', en: 'This file holds no model.' });
}

/** Reads a strategy of `game`, and stores its models. Throws its problems. */
export async function readStrategy(file: Blob, game: string): Promise<StrategyFile> {
  return admit((await openStrategy(file)).strategy, file, game);
}

/** A file or a strategy that cannot be used, and why. */
export type Refused = { name: string; problems: Problem[] };

/** The same for several files, of which it names those that it cannot read. */
export async function readStrategies(files: File[], game: string) {
  const [read, refused]: [{ name: string; strategy: StrategyFile }[], Refused[]] = [[], []];
  for (const file of files) {
    await readStrategy(file, game).then(
      (strategy) => read.push({ name: file.name, strategy: withoutLayout(strategy) }),
      (thrown) => refused.push({ name: file.name, problems: problemsOf(thrown) }),
    );
  }
  return { read, refused };
}

/** A `model` alone stands for the strategy that plays it. */
type OpenedStrategy = { strategy: StrategyFile; model?: ModelEntry };

/** The same for the editor, which also takes a strategy whose only errors are in its blocks. */
export async function openDraft(file: Blob, game: string): Promise<OpenedStrategy> {
  const { strategy, model } = await openStrategy(file).catch(
    async (problems: unknown): Promise<OpenedStrategy> => {
      const draft = await draftIn(file).catch(() => undefined);
      if (!draft) throw problems;
      return { strategy: draft };
    },
  );
  return { strategy: admit(strategy, file, game), model };
}

async function openStrategy(file: Blob): Promise<OpenedStrategy> {
  const { document, kept, isModel } = await keepModels(await open(file), nameOfBlob(file));
  return { strategy: fileOf('strategy', document), model: isModel ? kept[0] : undefined };
}

/** A file with errors, if the library can store it and the editor can draw it. */
async function draftIn(file: Blob): Promise<StrategyFile | undefined> {
  const draft = (await loadCore()).readDraft(await bytesOf(file));
  // One that was built past the limits opens, to be cut down.
  return isDraft(draft) && nodes(draft.blocks) <= 2 * MOST_NODES ? draft : undefined;
}

function nameOfBlob(file: Blob): string {
  return file instanceof File ? stemOf(file.name) : '';
}

/** Refuses a strategy of another game. One without a name takes its file's. */
function admit(strategy: StrategyFile, file: Blob, game: string): StrategyFile {
  if (strategy.game !== game) {
    const other = small.games().find((catalogue) => catalogue.game === strategy.game)?.name;
    throw refusal({
      ja: `これは「${other?.ja}」の作戦です。画面の上でゲームを切り替えてから開いてください。`,
      en: `This is a strategy for ${other?.en}. Switch games at the top of the page, then open it.`,
    });
  }
  const name = nameOfBlob(file);
  return strategy.name || !name ? strategy : { ...strategy, name };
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
