import * as Blockly from 'blockly/core';
import type { Lang } from '../../../base/core';
import { words } from '../../../shared/blocks/words';
import { button } from './arguments';

export type FoldShape = { list: readonly unknown[] };
export type Fold = Blockly.Block & { shape: FoldShape };

/**
 * Stands for a run of blocks in a very long strategy until it is clicked. Blockly nests each block's
 * drawing inside that of the one above, and a browser takes many seconds over every drag of a stack
 * of thousands.
 */
export function foldBlock(lang: Lang) {
  return {
    init(this: Fold) {
      const click = () =>
        Blockly.Events.fire(new Blockly.Events.Click(this, null, Blockly.Events.ClickTarget.BLOCK));
      this.appendDummyInput()
        .appendField(button('m7 10 5 5 5-5', words.unfold[lang], click))
        .appendField('', 'COUNT');
      this.setPreviousStatement(true);
      this.setNextStatement(true);
      this.setStyle('fold');
      this.setTooltip(words.foldHelp[lang]);
    },
    saveExtraState(this: Fold) {
      return this.shape;
    },
    loadExtraState(this: Fold, shape: FoldShape) {
      this.shape = shape;
      this.setFieldValue(words.folded(shape.list.length)[lang], 'COUNT');
    },
  };
}
