import * as Blockly from 'blockly/core';
import type { Lang } from '../../../base/core';
import { words } from '../../../shared/blocks/words';
import { CONDITION } from './types';

/** Changes a block's shape as one edit that listeners hear of. */
export function reshape<State>(block: Blockly.Block, state: State) {
  const before = JSON.stringify(block.saveExtraState?.());
  Blockly.Events.setGroup(true);
  block.loadExtraState?.(state);
  Blockly.Events.fire(new Blockly.Events.BlockChange(block, 'mutation', null, before, JSON.stringify(state)));
  Blockly.Events.setGroup(false);
}

export type BranchShape = { else: boolean };

/** `if`, with or without `else`. */
export function branchBlock(lang: Lang) {
  const hasElse = (block: Blockly.Block) => block.getInput('ELSE') !== null;
  return {
    init(this: Blockly.Block) {
      this.appendValueInput('IF').setCheck(CONDITION).appendField(words.if[lang]);
      this.appendDummyInput().appendField(words.ifEnd[lang]);
      this.appendStatementInput('THEN');
      this.setInputsInline(true);
      this.setPreviousStatement(true);
      this.setNextStatement(true);
      this.setStyle('branch');
      this.setTooltip(() => (hasElse(this) ? words.ifElseHelp : words.ifHelp)[lang]);
    },
    saveExtraState(this: Blockly.Block): BranchShape {
      return { else: hasElse(this) };
    },
    loadExtraState(this: Blockly.Block, shape: BranchShape) {
      if (shape.else === hasElse(this)) return;
      if (shape.else) {
        this.appendDummyInput('ELSE_LABEL').appendField(words.else[lang]);
        this.appendStatementInput('ELSE');
      } else {
        this.removeInput('ELSE');
        this.removeInput('ELSE_LABEL');
      }
    },
    customContextMenu(this: Blockly.Block, options: Blockly.ContextMenuRegistry.LegacyContextMenuOption[]) {
      if (this.isInFlyout) return;
      options.unshift({
        text: (hasElse(this) ? words.removeElse : words.addElse)[lang],
        enabled: true,
        callback: () => reshape<BranchShape>(this, { else: !hasElse(this) }),
      });
    },
  };
}
