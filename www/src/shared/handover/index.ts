/** How one screen gives another what does not fit in an address. */

import type { MatchRequest, StrategyFile } from '../../base/core';
import { href, navigate } from '../../base/router';
import { toast } from '../../base/ui/toast';
import { catalogue, gameChoice } from '../game';
import { library } from '../library';
import type { StrategyChoice } from '../library/choice';
import { ownSettings, rememberSettings } from '../settings/remembered';

/** Holds the last thing that was left for a screen of the current game, until that is next shown. */
class Inbox<Item> {
  readonly #byGame = new Map<string, Item>();

  leave(item: Item): void {
    this.#byGame.set(catalogue.peek().game, item);
  }

  take(): Item | undefined {
    const { game } = catalogue.peek();
    const item = this.#byGame.get(game);
    this.#byGame.delete(game);
    return item;
  }
}

/** A match to visit at a moment, or else the user's own, perhaps with another strategy as red. */
export const forMatch = new Inbox<{ visit: MatchRequest; ms: number } | { own: { red?: StrategyChoice } }>();

/** The strategy to evaluate. */
export const forEvaluate = new Inbox<StrategyChoice>();

/** Goes to the Match screen with this match at the moment `ms`, leaving the user's own setup alone. */
export function openMatch(request: MatchRequest, ms = 0): void {
  gameChoice.value = request.red.game;
  forMatch.leave({ visit: request, ms });
  navigate(href('match'));
}

/** A robot that was chosen for red would stand in for the tree's own. */
export function freeRed(): void {
  const settings = ownSettings.peek();
  if (settings.red_robot === undefined) return;
  rememberSettings({ ...settings, red_robot: undefined });
  toast({ ja: '赤の機体を「作戦の機体」に戻しました', en: 'Red drives the strategy’s own robot again' });
}

export function keepInBuild(file: StrategyFile): void {
  freeRed();
  library.add(file);
  navigate(href('build'));
}
