import { computed, signal } from '@preact/signals';
import type { StrategyFile } from '../core';
import { catalogue, presets } from '../shell/game';

/** The strategy in the editor. Immutable, so it doubles as a step of undo. */
export type OpenStrategy = { id: string; file: StrategyFile };

const opened = signal<OpenStrategy | null>(null);

const open = computed((): OpenStrategy => {
  const blank = { format: 'sakusen-strategy', version: 1, game: catalogue.value.game, blocks: [] };
  return opened.value ?? { id: 'first', file: presets.value[0]?.file ?? (blank as StrategyFile) };
});

export const library = {
  open,
  status: signal<'saved' | 'saving' | 'unsaved' | 'untouched'>('untouched'),
  edit(file: StrategyFile): void {
    opened.value = { id: open.peek().id, file };
  },
  start(file: StrategyFile): void {
    opened.value = { id: String(Math.random()), file };
  },
  add(file: StrategyFile): void {
    library.start(file);
  },
  restore(step: OpenStrategy): void {
    opened.value = step;
  },
};
