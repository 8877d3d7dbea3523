import { computed } from '@preact/signals';
import type { StrategyFile } from '../core';
import { catalogue, presets } from '../shell/game';
import { route } from '../shell/router';
import { toast } from '../ui/toast';
import { Library } from './library';

export type { OpenStrategy } from './records';

/** The app starts without storage that has not answered by then, and catches up when it does. */
const PATIENCE_MS = 5000;

let otherTabs: BroadcastChannel | undefined;

export function blankStrategy(): StrategyFile {
  return { format: 'sakusen-strategy', version: 1, game: catalogue.peek().game, blocks: [] };
}

export const library = new Library({
  game: computed(() => catalogue.value.game),
  starter: () => presets.peek()[0]?.file ?? blankStrategy(),
  database: 'sakusen',
  local: () => localStorage,
  session: () => sessionStorage,
  now: () => Date.now(),
  onStored: () => otherTabs?.postMessage(null),
  onClash: () =>
    toast(
      {
        ja: '別のタブでも同じ作戦が編集されました。新しいほうを表示し、もう一方は「以前の版」に残しました。',
        en: 'Another tab edited the same strategy. The later edit is shown; the other is in its earlier versions.',
      },
      { tone: 'warning' },
    ),
});

/** Loads the library, and keeps it in step with the page and with other tabs. */
export async function connectLibrary(): Promise<void> {
  const catchUp = () => document.hidden || void library.refresh();
  otherTabs = new BroadcastChannel('sakusen-library');
  otherTabs.addEventListener('message', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('beforeunload', (event) => {
    if (library.trouble.peek() && library.unsaved.peek().length > 0) event.preventDefault();
  });
  // A strategy that was taken to another screen is one that the user may want back.
  route.subscribe(() => library.markMilestone());
  await Promise.race([library.load(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
