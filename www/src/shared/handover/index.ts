/** How one screen gives another what does not fit in an address. */
import type { MatchRequest, Side, StrategyFile } from '../../base/core';
import { href, navigate } from '../../base/router';
import { catalogue, gameChoice } from '../game';
import { library } from '../library';
import type { StrategyChoice } from '../library/choice';
import type { Group } from '../opponents/opponents';
import { ours } from '../team';
import { sameNumbers } from '../team/basis';
import type { Conditions } from '../team/conditions';
import { beginVisit } from '../team/visit';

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

/** A match to visit at a moment, or else a strategy for our side of the user's own. */
export const forMatch = new Inbox<
  { visit: MatchRequest; ms: number; toReview?: boolean; us?: Side } | { own: StrategyChoice }
>();

/** The strategy to evaluate, on a visit if it comes with conditions. */
export const forEvaluate = new Inbox<{ subject: StrategyChoice; visit?: Conditions }>();

/** Asks for a plan for our robot against our rivals. */
export const forSearch = new Inbox<'plan'>();

/** Asks which change to our robot would beat these opponents. */
export const forAdvice = new Inbox<{ group: Group; picked: StrategyChoice[] }>();

/** Goes to the Match screen with this match at the moment `ms`, leaving the user's own setup alone. */
export function openMatch(request: MatchRequest, ms = 0, how: { toReview?: boolean; us?: Side } = {}): void {
  gameChoice.value = request.red.game;
  forMatch.leave({ visit: request, ms, ...how });
  navigate(href('match'));
}

/** A plan that was made for another robot than ours is seen on that robot, as a visit. */
export function visitFor({ game, robot }: StrategyFile): Conditions | undefined {
  return robot && !sameNumbers(game, robot, ours.peek().robot) ? { ...ours.peek(), robot } : undefined;
}

/** Opens a plan as blocks. One for our robot loses its copy of that, and so follows its edits. */
export function openInBuild(file: StrategyFile, { keep = false, visit = visitFor(file) } = {}): void {
  const { robot: _, ...bare } = file;
  library[keep ? 'add' : 'start'](visit ? file : bare);
  if (visit) beginVisit(visit);
  navigate(href('build'));
}
