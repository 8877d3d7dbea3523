import * as Blockly from 'blockly/core';
import type { Lang } from '../../../base/core';
import { isModelId, type ModelParam, modelsFor, modelText } from './models';

const NONE_YET = {
  ja: 'モデルがありません。「学習」で作るか、ファイルを開いてください',
  en: 'No model yet: train one in Learn, or open its file',
};

/** Whether `value` is one of the argument's options, any model's id, or its default of none. */
export function fitsModel(param: ModelParam, value: unknown): value is string {
  return value === param.default || isModelId(value) || param.options.some(({ name }) => name === value);
}

/** A menu of models by name. It keeps the id of one that is missing, so that opening loses nothing. */
export class ModelField extends Blockly.FieldDropdown {
  constructor(
    private readonly param: ModelParam,
    private readonly lang: Lang,
  ) {
    super(Blockly.Field.SKIP_SETUP);
    this.setOptions(() => this.choices());
  }

  protected override doClassValidation_(value?: string): string | null {
    return fitsModel(this.param, value) ? value : null;
  }

  protected override getText_(): string {
    return modelText(this.param, this.getValue(), this.lang);
  }

  private choices(): Blockly.MenuOption[] {
    const { param, lang } = this;
    const builtIn = param.options.map(({ name, label }): Blockly.MenuOption => [label[lang], name]);
    const learned = modelsFor(param).map(({ id, name }): Blockly.MenuOption => [name[lang], id]);
    const chosen = this.getValue();
    if (isModelId(chosen) && !learned.some(([, id]) => id === chosen))
      learned.unshift([modelText(param, chosen, lang), chosen]);
    if (builtIn.length === 0) return learned.length > 0 ? learned : [[NONE_YET[lang], '']];
    return learned.length > 0 ? [...builtIn, 'separator', ...learned] : builtIn;
  }
}
