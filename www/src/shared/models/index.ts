/** The learned models that strategies can name: the user's own, and the shipped ones. */

import { type Document, type OpenedFile, small } from '../../base/core';
import { loadCore, loadedCore } from '../../base/core/load';
import { type Name, type Text, t, userText } from '../../base/i18n';
import { download } from '../../base/ui/files';
import { catalogues } from '../game';
import { type ModelEntry, ModelLibrary } from './library';
import { SHIPPED } from './shipped';
import { ModelStore } from './store';

export type { ModelEntry } from './library';

/** The app starts without storage that has not answered by then, and catches up when it does. */
const PATIENCE_MS = 5000;
const LONGEST_NAME = 60;
const UNNAMED: Text = { ja: '名前のないモデル', en: 'Untitled model' };

let otherTabs: BroadcastChannel | undefined;

const store = new ModelStore('sakusen-models', ({ game, learner }) =>
  catalogues.value
    .filter((catalogue) => catalogue.game === game)
    .flatMap(({ blocks }) => blocks.flatMap(({ args }) => args))
    .some((arg) => arg.kind === 'model' && arg.learners.includes(learner)),
);

export const modelLibrary = new ModelLibrary(store, SHIPPED, () => otherTabs?.postMessage(null));

/** Every game's models. Read it wherever a strategy is checked, so that the check follows it. */
export const models = modelLibrary.entries;

/** Loads the list of models, and keeps it in step with the core and other tabs. Call it after `loadSmall`. */
export async function connectModels(): Promise<void> {
  models.subscribe(() => {});
  loadedCore.subscribe((core) => core?.announceModels(models.peek()));
  otherTabs = new BroadcastChannel('sakusen-models');
  otherTabs.addEventListener('message', () => void modelLibrary.refresh());
  addEventListener('beforeunload', (event) => {
    if (modelLibrary.unsaved.peek().some(({ weights }) => weights)) event.preventDefault();
  });
  await Promise.race([modelLibrary.refresh(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** Keeps the model in a file of either form. Throws its problems; a full storage is only a notice. */
export async function saveModel(bytes: Uint8Array, name: Name): Promise<ModelEntry> {
  const core = await loadCore();
  const { kept } = await keepModels(new core.OpenedFile(bytes, true), name);
  return kept[0] as ModelEntry;
}

/** What a user's file holds. Its models have been kept. */
type Opened = { document: Document; kept: ModelEntry[]; isModel: boolean };

/** Keeps the models of a file, under `name` unless it names them, and frees it. */
export async function keepModels(file: OpenedFile, name: Name): Promise<Opened> {
  try {
    const kept: ModelEntry[] = [];
    for (const [index, card] of file.cards().entries()) {
      kept.push(await modelLibrary.add(card, file.packed(index), tidy(card.name ?? name)));
    }
    const player = file.isModel && kept[0] && small.playerOfModel(kept[0]);
    const document: Document = player ? { kind: 'strategy', file: player } : file.document();
    return { document, kept, isModel: file.isModel };
  } finally {
    file.free();
  }
}

export function renameModel(id: string, name: Name): Promise<void> {
  return modelLibrary.rename(id, tidy(name));
}

/** Deletes one of the user's models. The strategies that name it get an error. */
export function removeModel(id: string): Promise<void> {
  return modelLibrary.remove(id);
}

/** Downloads a model's usual file. Throws its problems. */
export async function exportModel(id: string): Promise<void> {
  const file = (await loadCore()).usualModelFile(id, await modelLibrary.bytes(id));
  const { name = UNNAMED, learner } = modelLibrary.find(id) ?? {};
  download(file, t(name), learner === 'lines' || learner === 'policy' ? 'csv' : 'model');
}

/** The models that these strategies need and that did not come with the app. */
export function unshippedModels(files: readonly unknown[]): string[] {
  const ids = new Set(files.flatMap((file) => small.modelsOf(file)));
  return [...ids].filter((id) => !SHIPPED.some((shipped) => shipped.id === id));
}

function tidy(name: Name): Text {
  const inLang = (lang: 'ja' | 'en') =>
    [
      ...userText(name, lang)
        .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
        .trim(),
    ]
      .slice(0, LONGEST_NAME)
      .join('') || UNNAMED[lang];
  return { ja: inLang('ja'), en: inLang('en') };
}
