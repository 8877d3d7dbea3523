import * as Blockly from 'blockly/core';
import type { Lang } from '../../../base/core';
import { words } from '../../../shared/blocks/words';
import { reshape } from './branchBlock';
import { NumberField } from './NumberField';

/** The core's `MAX_TIMES`. */
const MOST_TIMES = 10_000;

function holdList(block: Blockly.Block, help: string) {
  block.appendStatementInput('THEN');
  block.setPreviousStatement(true);
  block.setNextStatement(true);
  block.setStyle('memory');
  block.setTooltip(help);
}

export function timesBlock(lang: Lang) {
  return {
    init(this: Blockly.Block) {
      const row = this.appendDummyInput();
      if (words.times[lang]) row.appendField(words.times[lang]);
      row.appendField<string | number>(new NumberField(1, 1, MOST_TIMES, 1), 'TIMES');
      row.appendField(words.timesEnd[lang]);
      holdList(this, words.timesHelp[lang]);
    },
  };
}

export function inOrderBlock(lang: Lang) {
  return {
    init(this: Blockly.Block) {
      this.appendDummyInput().appendField(words.inOrder[lang]);
      holdList(this, words.inOrderHelp[lang]);
    },
  };
}

export type StickShape = { stick: boolean };

export const sticks = (block: Blockly.Block) => block.getField('STICK') !== null;

/** What lets an action stick. Where that is not `possible`, its menu only takes it off. */
export function sticking(lang: Lang, possible: boolean) {
  return {
    saveExtraState(this: Blockly.Block): StickShape | null {
      return sticks(this) ? { stick: true } : null;
    },
    loadExtraState(this: Blockly.Block, shape: StickShape | null) {
      const row = this.inputList.at(-1);
      if (!shape?.stick) row?.removeField('STICK', true);
      else if (!sticks(this)) row?.appendField(new Blockly.FieldLabel(words.stick[lang]), 'STICK');
    },
    customContextMenu(this: Blockly.Block, options: Blockly.ContextMenuRegistry.LegacyContextMenuOption[]) {
      if (this.isInFlyout || !(possible || sticks(this))) return;
      options.unshift({
        text: (sticks(this) ? words.removeStick : words.addStick)[lang],
        enabled: true,
        callback: () => reshape<StickShape>(this, { stick: !sticks(this) }),
      });
    },
  };
}
