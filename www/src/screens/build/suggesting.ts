import { signal } from '@preact/signals';
import { core, type StrategyFile, type Suggestions, type SuggestRequest } from '../../base/core';
import { builtinGroup } from '../../shared/opponents/groups';
import { type Conditions, hasRobots, settingsOf } from '../../shared/team/conditions';
import { type FindingsRun, suggest } from '../../shared/work/findings';

/** So many finished searches are kept, so that undo brings their suggestions back at once. */
const MOST_KEPT = 8;

/** What the command line asks by default. Only the blocks matter, so a new name starts nothing. */
export function requestFor(
  { format, version, game, blocks }: StrategyFile,
  conditions: Conditions,
): SuggestRequest {
  const asked = { subject: { format, version, game, blocks }, settings: settingsOf(conditions), seed: 0 };
  return hasRobots(game)
    ? { ...asked, opponents: [], rivals: conditions.rivals }
    : { ...asked, opponents: builtinGroup('standard').filter((it) => core.isQuick(it)) };
}

/** The search for edits of one version of the strategy after another. */
export class Suggesting {
  readonly run = signal<FindingsRun<Suggestions> | null>(null);
  readonly #kept = new Map<string, FindingsRun<Suggestions>>();

  /** Stops whatever runs, and shows what is known of the request that `key` spells. */
  turnTo(key: string): void {
    this.run.peek()?.pause();
    const known = this.#kept.get(key);
    this.run.value = known?.state.peek() === 'done' ? known : null;
  }

  start(key: string): void {
    const run = suggest(JSON.parse(key));
    this.#kept.set(key, run);
    for (const old of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#kept.delete(old);
    this.run.value = run;
  }
}

export const suggesting = new Suggesting();
