import { batch, computed, signal } from '@preact/signals';
import { type Catalogue, type StrategyFile, small } from '../../base/core';
import { preference, tabMemory } from '../../base/storage/preference';

/** Every game's catalogue. The first is the default. */
export const catalogues = computed(() => small.games());

const ownGame = preference<string>('game', '');

/** The game that a link has brought this tab to. A reload stays in it; the app's bare address does not. */
const linkedGame = tabMemory('linked-game', (stored) => (typeof stored === 'string' ? stored : ''));
if (!globalThis.location?.hash) linkedGame.value = '';

/** The name of the game on show. Assign to it to change games. */
export const gameChoice = signal(linkedGame.peek() || ownGame.peek());

gameChoice.subscribe((game) => {
  if (game !== linkedGame.peek()) adoptGame();
});

/** Shows a link's game, while the app goes on opening in the user's own. */
export function visitGame(game: string): void {
  batch(() => {
    linkedGame.value = game;
    gameChoice.value = game;
  });
}

/** Makes the game on show the one that the app opens in. */
export function adoptGame(): void {
  linkedGame.value = '';
  ownGame.value = gameChoice.peek();
}

export function returnToOwnGame(): void {
  gameChoice.value = ownGame.peek();
}

export const catalogue = computed((): Catalogue => {
  const chosen = catalogues.value.find(({ game }) => game === gameChoice.value) ?? catalogues.value[0];
  if (!chosen) throw new Error('the core has no games');
  return chosen;
});

const allBuiltins = computed(() => small.builtins());

/** The current game's built-in strategies, robots and rules. */
export const builtins = computed(() => allBuiltins.value.filter(({ game }) => game === catalogue.value.game));

export type Preset = { id: string; file: StrategyFile };

/** The current game's presets and shipped trees together. */
export const builtinStrategies = computed(() =>
  builtins.value.flatMap(({ id, document }): Preset[] =>
    document.kind === 'strategy' ? [{ id, file: document.file }] : [],
  ),
);

export const TREES_FOLDER = 'trees/';
const isTree = ({ id }: Preset) => id.startsWith(TREES_FOLDER);

/** The strategies that are written to be read and changed. The app opens on the first. */
export const presets = computed(() => builtinStrategies.value.filter((it) => !isTree(it)));

/** The trees that search found, which come with the app. */
export const foundTrees = computed(() => builtinStrategies.value.filter(isTree));

/** The built-in strategies as a picker groups them. */
export const builtinSections = computed(() =>
  [
    { title: { ja: '見本', en: 'Presets' }, strategies: presets.value },
    { title: { ja: '探索で見つけた決定木', en: 'Trees found by search' }, strategies: foundTrees.value },
  ].filter(({ strategies }) => strategies.length > 0),
);
