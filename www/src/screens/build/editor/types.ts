/** Blockly's names for our kinds of block. Those that come from a catalogue carry its game. */
export const TYPES = {
  hat: 'strategy_hat',
  branch: 'strategy_if',
  times: 'strategy_times',
  inOrder: 'strategy_in_order',
  ever: 'strategy_ever',
  comparison: 'strategy_comparison',
  junction: 'strategy_junction',
  not: 'strategy_not',
  number: 'strategy_number',
  fold: 'strategy_fold',
  unknown: 'strategy_unknown',
  quantity: (game: string) => `quantity_${game}`,
  question: (game: string) => `question_${game}`,
  action: (game: string, name: string) => `do_${game}_${name}`,
} as const;

/** What a socket takes. Zelos draws these two as a hexagon and as a pill. */
export const CONDITION = 'Boolean';
export const VALUE = 'Number';
