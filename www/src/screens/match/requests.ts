import { core, type MatchRequest, type StrategyFile, type Takeover } from '../../base/core';
import { sameJson } from '../../base/json';
import { isDraft } from '../../shared/library/records';

const playAlike = (one: StrategyFile, other: StrategyFile) =>
  sameJson(one, other) || core.areSame(one, other);

/** Whether the strategies alone would play the same match, whatever their names, notes and comments. */
export function isSameMatch(one: MatchRequest, other: MatchRequest): boolean {
  return (
    one.seed === other.seed &&
    sameJson(one.settings, other.settings) &&
    playAlike(one.red, other.red) &&
    playAlike(one.blue, other.blue)
  );
}

/** The same, with the same part for a person. */
export function isSamePlay(one: MatchRequest, other: MatchRequest): boolean {
  return sameJson(one.takeover, other.takeover) && isSameMatch(one, other);
}

/** What a person played, the oldest spell first. */
export function spellsOf(takeover: Takeover | undefined): Takeover[] {
  if (!takeover) return [];
  const { earlier = [], ...last } = takeover;
  return [...earlier, last];
}

export function takeoverOf(spells: Takeover[]): Takeover | undefined {
  const [earlier, last] = [spells.slice(0, -1), spells.at(-1)];
  return last && earlier.length > 0 ? { ...last, earlier } : last;
}

/** Whether its orders are given while the match waits, rather than against the clock or not at all. */
export function waitsForOrders({ at_ms, plan, luck }: Takeover): boolean {
  return [at_ms, plan, luck].every((it) => it === undefined);
}

export function countOrders({ takeover }: MatchRequest): number {
  return spellsOf(takeover).reduce((count, { orders }) => count + orders.length, 0);
}

/** Whether something stored has the outline of a match with a person's part. The core checks the rest. */
export function isDriven(stored: unknown): stored is MatchRequest {
  const { red, blue, seed, settings, takeover } = Object(stored);
  const { earlier = [] } = Object(takeover);
  return (
    isDraft(red) &&
    isDraft(blue) &&
    isSeed(seed) &&
    Object(settings) === settings &&
    Array.isArray(earlier) &&
    [...earlier, takeover].every((spell) => Array.isArray(Object(spell).orders))
  );
}

export function isSeed(stored: unknown): stored is number {
  return Number.isSafeInteger(stored) && Number(stored) >= 0;
}
