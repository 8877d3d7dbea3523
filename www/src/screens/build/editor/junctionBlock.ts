import * as Blockly from 'blockly/core';
import type { Lang } from '../../../base/core';
import { words } from '../../../shared/blocks/words';
import { button, menu } from './arguments';
import { reshape } from './branchBlock';
import { CONDITION } from './types';

export type JunctionShape = { kind: 'all' | 'any'; parts: number };
export type Junction = Blockly.Block & { shape: JunctionShape };

export const partName = (index: number) => `PART${index}`;

/** `all` or `any` with any number of parts, one to a row: "A", "and B", "and C". */
export function junctionBlock(lang: Lang) {
  /** Every joining word is a menu, and all of them say the same. */
  function kindMenu(block: Junction, all: string, any: string) {
    const field = menu([
      [all, 'all'],
      [any, 'any'],
    ]);
    field.setValue(block.shape.kind);
    field.setValidator((kind) => {
      if (kind !== block.shape.kind) setKind(block, kind === 'all' ? 'all' : 'any', field);
      return kind;
    });
    return field;
  }

  function setKind(block: Junction, kind: JunctionShape['kind'], except?: Blockly.Field) {
    block.shape = { ...block.shape, kind };
    for (const field of block.getFields()) {
      if (field instanceof Blockly.FieldDropdown && field !== except) field.setValue(kind);
    }
  }

  function setParts(block: Junction, parts: number) {
    for (let index = block.shape.parts; index < parts; index++) {
      if (index > 0) block.appendEndRowInput(`BREAK${index}`);
      const part = block.appendValueInput(partName(index)).setCheck(CONDITION);
      if (index > 0) part.appendField(kindMenu(block, words.and[lang], words.or[lang]), `KIND${index}`);
    }
    for (let index = block.shape.parts - 1; index >= parts; index--) {
      block.removeInput(partName(index));
      block.removeInput(`BREAK${index}`, true);
    }
    block.shape = { ...block.shape, parts };
    block.moveInputBefore('BUTTONS', null);

    // With fewer than two parts there is no joining word to tell `all` from `any`.
    block.removeInput('ALONE', true);
    if (parts < 2) {
      block.appendDummyInput('ALONE').appendField(kindMenu(block, words.all[lang], words.any[lang]), 'KIND');
      block.moveNumberedInputBefore(block.inputList.length - 1, 0);
    }
  }

  /** Takes an empty socket away if there is one, else the last part, which is left loose. */
  function removePart(block: Junction) {
    const { kind, parts } = block.shape;
    if (parts <= 1) return;
    const sockets = Array.from({ length: parts }, (_, index) => block.getInput(partName(index))?.connection);
    const filled = sockets.flatMap((socket) => socket?.targetConnection ?? []);
    if (filled.length < parts) {
      for (const [index, plug] of filled.entries()) sockets[index]?.connect(plug);
    }
    reshape<JunctionShape>(block, { kind, parts: parts - 1 });
  }

  return {
    init(this: Junction) {
      this.shape = { kind: 'all', parts: 0 };
      const add = () => reshape<JunctionShape>(this, { ...this.shape, parts: this.shape.parts + 1 });
      this.appendDummyInput('BUTTONS')
        .appendField(button('M7 12h10M12 7v10', words.addPart[lang], add), 'ADD')
        .appendField(
          button('M7 12h10', words.removePart[lang], () => removePart(this)),
          'REMOVE',
        );
      setParts(this, 2);
      this.setInputsInline(true);
      this.setOutput(true, CONDITION);
      this.setStyle('junction');
      this.setTooltip(() => (this.shape.kind === 'all' ? words.allHelp : words.anyHelp)[lang]);
    },
    saveExtraState(this: Junction): JunctionShape {
      return this.shape;
    },
    loadExtraState(this: Junction, shape: JunctionShape) {
      setParts(this, shape.parts);
      setKind(this, shape.kind);
    },
  };
}
