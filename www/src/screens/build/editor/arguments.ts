import * as Blockly from 'blockly/core';
import type { Lang, Param } from '../../../base/core';
import type { Argument } from '../../../shared/blocks/draft';
import { fitsModel, ModelField } from './ModelField';
import { fitsNumber, NumberField } from './NumberField';

/** A menu that shows each label whole. Given a plain list, Blockly moves shared words out of it. */
export function menu(options: Blockly.MenuOption[], validator?: Blockly.FieldDropdownValidator) {
  return new Blockly.FieldDropdown(() => options, validator);
}

const BUTTON_SIZE = 24;

/** A round button with a picture of `strokes`, an SVG path in a 24 by 24 box. */
export function button(strokes: string, label: string, onClick: () => void) {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="11" fill-opacity=".3"/><path d="${strokes}" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/></svg>`;
  const source = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  return new Blockly.FieldImage(source, BUTTON_SIZE, BUTTON_SIZE, label, onClick);
}

/** Adds the field or fields of one argument, at its default. */
export function appendArgument(row: Blockly.Input, param: Param, lang: Lang) {
  switch (param.kind) {
    case 'choice':
      row.appendField(menu(param.options.map(({ name, label }) => [label[lang], name])), param.name);
      break;
    case 'model':
      row.appendField<string>(new ModelField(param, lang), param.name);
      break;
    case 'flag':
      row.appendField(new Blockly.FieldCheckbox(), param.name).appendField(param.label[lang]);
      break;
    case 'set':
      for (const { name, label } of param.options) {
        row.appendField(new Blockly.FieldCheckbox(), `${param.name}.${name}`).appendField(label[lang]);
      }
      break;
    default:
      row.appendField<string | number>(
        new NumberField(param.default, param.min, param.max, param.kind === 'integer' ? 1 : 0),
        param.name,
      );
  }
  setArgument(row.getSourceBlock(), param, param.default);
}

/** Whether the argument's field can show `value` as it is. */
export function fits(param: Param, value: unknown): value is Argument {
  switch (param.kind) {
    case 'choice':
      return param.options.some(({ name }) => name === value);
    case 'model':
      return fitsModel(param, value);
    case 'flag':
      return typeof value === 'boolean';
    case 'set':
      return (
        Array.isArray(value) && value.every((member) => param.options.some(({ name }) => name === member))
      );
    default:
      return fitsNumber(value);
  }
}

export function setArgument(block: Blockly.Block, param: Param, value: Argument) {
  if (param.kind === 'set' && Array.isArray(value)) {
    for (const { name } of param.options) block.setFieldValue(value.includes(name), `${param.name}.${name}`);
  } else {
    block.setFieldValue(value, param.name);
  }
}

/** The argument as a file has it: as it was `spelled` while unchanged, so left out if it was. */
export function getArgument(
  block: Blockly.Block,
  param: Param,
  spelled: Argument | undefined,
): Argument | undefined {
  const before = spelled ?? param.default;
  const ticked = (field: string) => block.getFieldValue(field) === 'TRUE';
  if (param.kind === 'set') {
    const members = param.options.map(({ name }) => name).filter((name) => ticked(`${param.name}.${name}`));
    const unchanged =
      Array.isArray(before) &&
      new Set(before).size === members.length &&
      members.every((name) => before.includes(name));
    return unchanged ? spelled : members;
  }
  const value: Argument = param.kind === 'flag' ? ticked(param.name) : block.getFieldValue(param.name);
  return value === before ? spelled : value;
}
