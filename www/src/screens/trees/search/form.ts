import { computed, signal } from '@preact/signals';
import { core, type SearchRequest } from '../../../base/core';
import { withoutLayout } from '../../../shared/blocks/layout';
import { chosenStrategy, type StrategyChoice } from '../../../shared/library/choice';
import { type Group, Opponents } from '../../../shared/opponents/opponents';
import { ownSettings } from '../../../shared/settings/remembered';

/** What a page searches for. `beat` is a tree search against one opponent. */
export type Purpose = 'search' | 'beat' | 'coevolve' | 'tune';

const KINDS = { search: 'tree', beat: 'tree', coevolve: 'coevolve', tune: 'tune' } as const;

/** A page's budget is this share of the command line's, so that a first try ends in seconds. */
const SHARES = { search: 0.3, beat: 0.1, coevolve: 0.3, tune: 0.3 };

export const hasRivals = (game: string) => game === 'robocon';

/** The settings of a search that has not been started. */
export class Form {
  /** The strategy to tune, or to beat. */
  readonly strategy = signal<StrategyChoice>({ from: 'open' });
  readonly opponents = new Opponents(signal<Group>('presets'));
  /** The robot contest's searches meet the rivals, unless the user chooses opponents. */
  readonly meetsRivals;
  readonly goal = signal<'mean' | 'worst'>('mean');
  readonly maxBlocks = signal(25);
  /** With 0, as many as make the mix worth playing. */
  readonly generations = signal(0);
  readonly seed = signal(0);
  readonly matches;

  /** Those of the group that think too long to be met so often, and are left out. */
  readonly slow = computed(() =>
    this.opponents.group.value === 'picked'
      ? []
      : this.opponents.strategies.value.filter((file) => !core.isQuick(file)),
  );

  constructor(
    readonly purpose: Purpose,
    private readonly game: string,
  ) {
    this.meetsRivals = signal(hasRivals(game));
    this.matches = signal(Math.round(core.defaultMatches(KINDS[purpose], game) * SHARES[purpose]));
  }

  request(): SearchRequest {
    const shared = {
      search: KINDS[this.purpose],
      game: this.game,
      settings: ownSettings.value,
      matches: this.matches.value,
      seed: this.seed.value,
    };
    const strategy = withoutLayout(chosenStrategy(this.strategy.value));
    const [goal, max_blocks] = [this.goal.value, this.maxBlocks.value];
    switch (this.purpose) {
      case 'search':
        return { ...shared, ...this.#opponents(), goal, max_blocks };
      case 'beat':
        return { ...shared, opponents: [strategy], max_blocks };
      case 'coevolve': {
        // Both sides drive red's robot.
        const settings = { ...shared.settings, blue_robot: undefined };
        return { ...shared, settings, generations: this.generations.value, max_blocks };
      }
      case 'tune':
        return { ...shared, subject: strategy, ...this.#opponents(), goal };
    }
  }

  #opponents(): Pick<SearchRequest, 'opponents' | 'rivals'> {
    if (this.meetsRivals.value) return { rivals: { teams: [] } };
    return { opponents: this.opponents.strategies.value.filter((file) => !this.slow.value.includes(file)) };
  }
}
