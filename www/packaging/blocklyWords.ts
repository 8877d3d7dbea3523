import type { Plugin } from 'vite';

/** A line that defines or exports a message of one of Blockly's own blocks. */
const STOCK_MESSAGE =
  /^(?:Blockly\.Msg\["| {2})(?:COLOUR|CONTROLS|LISTS|LOGIC|MATH|PROCEDURES|TEXT|VARIABLES)_(?!HUE).*$/gm;

/** Leaves out the words of Blockly's own blocks, which the editor never shows, to lighten the first screen. */
export function blocklyWords(): Plugin {
  return {
    name: 'blockly-words',
    enforce: 'pre',
    transform: {
      filter: { id: /blockly\/msg\/\w+\.m?js$/ },
      handler: (code) => ({ code: code.replace(STOCK_MESSAGE, ''), map: null }),
    },
  };
}
