import type { Lang, Param } from '../../../base/core';
import type { Text } from '../../../base/i18n';
import { catalogue } from '../../../shared/game';
import { type ModelEntry, modelLibrary, models } from '../../../shared/models';

export type ModelParam = Extract<Param, { kind: 'model' }>;

const NO_MODEL: Text = { ja: 'モデルを選ぶ', en: 'choose a model' };

export const isModelId = (value: unknown): value is string =>
  typeof value === 'string' && /^[0-9a-f]{16}$/.test(value);

/** The current game's models that an argument can take. */
export function modelsFor({ learners }: ModelParam): ModelEntry[] {
  return models.value.filter(
    ({ game, learner }) => game === catalogue.value.game && learners.includes(learner),
  );
}

/** How the value of an argument that can name a model reads. */
export function modelText({ options }: ModelParam, value: unknown, lang: Lang): string {
  const known = options.find(({ name }) => name === value)?.label ?? modelLibrary.find(String(value))?.name;
  if (known) return known[lang];
  const start = String(value).slice(0, 8);
  return (value ? { ja: `見つからないモデル ${start}`, en: `missing model ${start}` } : NO_MODEL)[lang];
}
