import { computed } from '@preact/signals';
import { type Catalogue, type StrategyFile, small } from '../core';
import { preference } from './preference';

/** Every game's catalogue. The first is the default. */
export const catalogues = computed(() => small.games());

/** The name of the game that was picked. Assign to it to change games. */
export const gameChoice = preference<string>('game', '');

export const catalogue = computed((): Catalogue => {
  const chosen = catalogues.value.find(({ game }) => game === gameChoice.value) ?? catalogues.value[0];
  if (!chosen) throw new Error('the core has no games');
  return chosen;
});

const allBuiltins = computed(() => small.builtins());

/** The current game's built-in strategies, robots and rules. */
export const builtins = computed(() => allBuiltins.value.filter(({ game }) => game === catalogue.value.game));

export type Preset = { id: string; file: StrategyFile };

/** The current game's built-in strategies. The app opens on the first. */
export const presets = computed(() =>
  builtins.value.flatMap(({ id, document }): Preset[] =>
    document.kind === 'strategy' ? [{ id, file: document.file }] : [],
  ),
);
