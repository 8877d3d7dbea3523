import { computed } from '@preact/signals';
import type { StrategyFile } from '../../base/core';
import type { Text } from '../../base/i18n';
import { route } from '../../base/router';
import { inBrowser, inTab } from '../../base/storage/webStorage';
import { toast } from '../../base/ui/toast';
import { catalogue, presets } from '../game';
import { Library } from './library';
import { isDraft, isOwnRobot, type OwnRobot } from './records';

export type { OpenStrategy, OwnRobot } from './records';

/** The app starts without storage that has not answered by then, and catches up when it does. */
const PATIENCE_MS = 5000;

let otherTabs: BroadcastChannel | undefined;

export function blankStrategy(): StrategyFile {
  return { format: 'sakusen-strategy', version: 1, game: catalogue.peek().game, blocks: [] };
}

/** The current game's standard robot, to be made into one of the user's own. */
export function blankRobot(): OwnRobot {
  const name = { ja: 'うちの機体', en: 'Our robot' };
  return { format: 'sakusen-robot', version: 1, game: catalogue.peek().game, name };
}

function browser(noun: Text) {
  return {
    game: computed(() => catalogue.value.game),
    local: inBrowser,
    session: inTab,
    now: () => Date.now(),
    onStored: () => otherTabs?.postMessage(null),
    onClash: () =>
      toast(
        {
          ja: `別のタブでも同じ${noun.ja}が編集されました。新しいほうを表示し、もう一方は「以前の版」に残しました。`,
          en: `Another tab edited the same ${noun.en}. The later edit is shown; the other is in its earlier versions.`,
        },
        { tone: 'warning' },
      ),
  };
}

export const library = new Library({
  ...browser({ ja: '作戦', en: 'strategy' }),
  starter: () => presets.peek()[0]?.file ?? blankStrategy(),
  isFile: isDraft,
  database: 'sakusen',
  prefix: '',
});

/** Has storage of its own, since an app that knows only strategies would take a robot for damage. */
export const ownRobots = new Library({
  ...browser({ ja: '機体', en: 'robot' }),
  starter: blankRobot,
  isFile: isOwnRobot,
  database: 'sakusen-robots',
  prefix: 'robots.',
});

export const LIBRARIES = [library, ownRobots];

/** Loads the libraries, and keeps them in step with the page and with other tabs. */
export async function connectLibrary(): Promise<void> {
  otherTabs = new BroadcastChannel('sakusen-library');
  for (const each of LIBRARIES) {
    const catchUp = () => document.hidden || void each.refresh();
    otherTabs.addEventListener('message', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    addEventListener('beforeunload', (event) => {
      if (each.trouble.peek() && each.unsaved.peek().length > 0) event.preventDefault();
    });
    // What was taken to another screen is something that the user may want back.
    route.subscribe(() => each.markMilestone());
  }
  const loaded = Promise.all(LIBRARIES.map((each) => each.load()));
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
