import type * as Blockly from 'blockly/core';
import type { Lang } from '../../../base/core';
import { NumberField } from './NumberField';

const ONLY = { ja: 'だけ', en: 'only' };

/** Has a block's range of one read "12 only" rather than "12 to 12". The word stays the field of its end. */
export function wordRangeOfOne(block: Blockly.Block, lang: Lang): void {
  const fields = block.inputList.flatMap(({ fieldRow }) => fieldRow);
  const at = fields.findIndex(({ name }) => name === 'from');
  const [lead, from, joint, to] = [-1, 0, 1, 2].map((step) => fields[at + step]);
  if (!(from instanceof NumberField && to instanceof NumberField && to.name === 'to')) return;
  const leadText = lead?.getText() ?? '';
  const word = () => {
    const isOne = from.getValue() === to.getValue();
    to.showAs(isOne ? ONLY[lang] : undefined);
    joint?.setVisible(!isOne);
    if (leadText.endsWith('from')) lead?.setValue(isOne ? leadText.replace(/from$/, 'at') : leadText, false);
  };
  from.onSettled = word;
  to.onSettled = word;
  word();
}
