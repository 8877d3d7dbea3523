import * as Blockly from 'blockly/core';
import type { Catalogue, Lang } from '../../../base/core';
import { type BlockSpec, OPERATORS } from '../../../shared/blocks/draft';
import { asking } from '../../../shared/blocks/question';
import { words } from '../../../shared/blocks/words';
import { appendArgument, menu } from './arguments';
import { branchBlock } from './branchBlock';
import { foldBlock } from './foldBlock';
import { junctionBlock } from './junctionBlock';
import { inOrderBlock, sticking, timesBlock } from './memoryBlocks';
import { NumberField } from './NumberField';
import { wordRangeOfOne } from './range';
import { rows } from './rows';
import { CONDITION, TYPES, VALUE } from './types';

/** Teaches Blockly every block of a game in one language. Blocks already made keep their words. */
export function defineBlocks(catalogue: Catalogue, lang: Lang, rowWidth = Number.POSITIVE_INFINITY) {
  Object.assign(Blockly.Blocks, {
    [TYPES.hat]: hatBlock(lang),
    [TYPES.branch]: branchBlock(lang),
    [TYPES.comparison]: comparisonBlock(lang),
    [TYPES.junction]: junctionBlock(lang),
    [TYPES.times]: timesBlock(lang),
    [TYPES.inOrder]: inOrderBlock(lang),
    [TYPES.not]: aroundBlock('not', lang),
    [TYPES.ever]: aroundBlock('ever', lang),
    [TYPES.number]: numberBlock(lang),
    [TYPES.fold]: foldBlock(lang),
    [TYPES.unknown]: unknownBlock(lang),
    [TYPES.quantity(catalogue.game)]: quantityBlock(catalogue, lang),
    [TYPES.question(catalogue.game)]: questionBlock(catalogue, lang),
  });
  for (const spec of catalogue.blocks) {
    Blockly.Blocks[TYPES.action(catalogue.game, spec.name)] = {
      ...actionBlock(spec, lang, rowWidth),
      ...sticking(lang, catalogue.robot.length > 0),
    };
  }
}

function hatBlock(lang: Lang) {
  return {
    init(this: Blockly.Block) {
      this.appendDummyInput()
        .appendField(words.hat[lang])
        .appendField(new Blockly.FieldLabel(words.hatHint[lang], 'hat-hint'));
      this.setNextStatement(true);
      this.setDeletable(false);
      this.setEditable(false);
      this.setStyle('hat');
      this.setTooltip(words.hatHelp[lang]);
    },
  };
}

function actionBlock(spec: BlockSpec, lang: Lang, rowWidth: number) {
  const lines = rows(spec, lang, rowWidth);
  return {
    init(this: Blockly.Block) {
      for (const line of lines) {
        const row = this.appendEndRowInput();
        for (const piece of line) {
          if (typeof piece === 'string') row.appendField(piece);
          else appendArgument(row, piece, lang);
        }
      }
      wordRangeOfOne(this, lang);
      this.setPreviousStatement(true);
      this.setNextStatement(true);
      this.setStyle(`shelf_${spec.shelf}`);
      this.setTooltip(`${spec.effect[lang]}\n${words.doable[lang]}${spec.doable[lang]}`);
    },
  };
}

function comparisonBlock(lang: Lang) {
  const operators = Object.entries(OPERATORS).map(([name, sign]): Blockly.MenuOption => [sign, name]);
  return {
    init(this: Blockly.Block) {
      this.appendValueInput('LEFT').setCheck(VALUE);
      this.appendValueInput('RIGHT').setCheck(VALUE).appendField(menu(operators), 'OPERATOR');
      this.setInputsInline(true);
      this.setOutput(true, CONDITION);
      this.setStyle('condition');
      this.setTooltip(words.comparisonHelp[lang]);
    },
  };
}

function questionBlock({ quantities }: Catalogue, lang: Lang) {
  const questions = quantities
    .filter(({ question }) => question)
    .map((quantity): Blockly.MenuOption => [asking(quantity, lang), quantity.name]);
  const answers = (['yes', 'no'] as const).map((answer): Blockly.MenuOption => [words[answer][lang], answer]);
  return {
    init(this: Blockly.Block) {
      this.appendDummyInput().appendField(menu(questions), 'QUANTITY').appendField(menu(answers), 'ANSWER');
      this.setOutput(true, CONDITION);
      this.setStyle('condition');
      this.setTooltip(words.questionHelp[lang]);
    },
  };
}

/** A condition around one other. */
function aroundBlock(kind: 'not' | 'ever', lang: Lang) {
  const [before, after] = [words[kind][lang], words[`${kind}End`][lang]];
  return {
    init(this: Blockly.Block) {
      const socket = this.appendValueInput('PART').setCheck(CONDITION);
      if (before) socket.appendField(before);
      if (after) this.appendDummyInput().appendField(after);
      this.setInputsInline(true);
      this.setOutput(true, CONDITION);
      this.setStyle('junction');
      this.setTooltip(words[`${kind}Help`][lang]);
    },
  };
}

function numberBlock(lang: Lang) {
  return {
    init(this: Blockly.Block) {
      this.appendDummyInput().appendField<string | number>(new NumberField(0), 'VALUE');
      this.setOutput(true, VALUE);
      this.setStyle('value');
      this.setTooltip(words.numberHelp[lang]);
    },
  };
}

function quantityBlock({ quantities }: Catalogue, lang: Lang) {
  // A rule stands between the families of names, such as `me.` and `foe.`.
  const family = (name = '') => name.slice(0, name.indexOf('.') + 1);
  const options = quantities.flatMap(({ name, label }, index): Blockly.MenuOption[] =>
    index > 0 && family(name) !== family(quantities[index - 1]?.name)
      ? ['separator', [label[lang], name]]
      : [[label[lang], name]],
  );
  return {
    init(this: Blockly.Block) {
      this.appendDummyInput().appendField(menu(options), 'VALUE');
      this.setOutput(true, VALUE);
      this.setStyle('value');
      this.setTooltip(() => {
        const quantity = quantities.find(({ name }) => name === this.getFieldValue('VALUE'));
        return quantity
          ? `${quantity.help[lang]}\n${words.range[lang]}${quantity.min} – ${quantity.max}`
          : '';
      });
    },
  };
}

export type UnknownShape = { fills: 'statement' | 'condition' | 'value'; json: unknown };

/** Carries whatever no other block can show, so that opening and saving never loses it. */
function unknownBlock(lang: Lang) {
  type Unknown = Blockly.Block & { shape: UnknownShape };
  return {
    init(this: Unknown) {
      this.appendDummyInput().appendField(words.unknown[lang]).appendField('', 'SOURCE');
      this.setStyle('unknown');
      this.setTooltip(words.unknownHelp[lang]);
    },
    saveExtraState(this: Unknown) {
      return this.shape;
    },
    loadExtraState(this: Unknown, shape: UnknownShape) {
      this.shape = shape;
      this.setFieldValue(JSON.stringify(shape.json), 'SOURCE');
      if (shape.fills === 'statement') {
        this.setPreviousStatement(true);
        this.setNextStatement(true);
      } else {
        this.setOutput(true, shape.fills === 'condition' ? CONDITION : VALUE);
      }
    },
  };
}
