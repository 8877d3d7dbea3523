import { computed, signal } from '@preact/signals';
import { core, type SearchRequest, type StrategyFile } from '../../../base/core';
import { nameOf, type Text } from '../../../base/i18n';
import { withoutLayout } from '../../../shared/blocks/layout';
import { chosenStrategy, type StrategyChoice } from '../../../shared/library/choice';
import { errorsOf } from '../../../shared/models/check';
import { type Group, Opponents } from '../../../shared/opponents/opponents';
import { STANDARD } from '../../../shared/robots';
import { ours } from '../../../shared/team';
import { hasRobots, settingsOf } from '../../../shared/team/conditions';

/** How to search: on from a strategy, from nothing, only its numbers, or by coevolution. */
export type Way = 'improve' | 'fresh' | 'tune' | 'coevolve';

/** A page's budget is this share of the command line's, so that a first try is soon over. A coevolution ends by itself. */
const SHARES = { advise: 0.3, tree: 0.3, coevolve: 1, tune: 0.3 };

/** A driver is to learn a plan, and a tree may be larger. */
const USUAL_BLOCKS = { advise: 12, tree: 25, coevolve: 25, tune: 25 };

/** The settings of a search that has not been started. */
export class Form {
  readonly way;
  /** The strategy to start from, or to tune. */
  readonly strategy = signal<StrategyChoice>({ from: 'open' });
  readonly opponents;
  readonly goal = signal<'mean' | 'worst'>('mean');
  /** With 0, as many as make the mix worth playing. */
  readonly generations = signal(0);
  readonly seed = signal(0);
  readonly #limits;

  /** Against rivals it is advice for one robot, which has a plan for each reading of the open rule. */
  readonly kind = computed((): keyof typeof SHARES => {
    const way = this.way.value;
    if (way === 'tune' || way === 'coevolve') return way;
    return this.opponents.rivals.value ? 'advise' : 'tree';
  });

  /** Those of the group that think too long to be met so often, and are left out. */
  readonly slow = computed(() => this.#met().opponents.filter((file) => this.#isSlow(file)));

  constructor(
    private readonly game: string,
    way: Way,
  ) {
    this.way = signal(way);
    this.opponents = new Opponents(signal<Group>(hasRobots(game) ? 'rivals' : 'presets'));
    const limits = (kind: keyof typeof SHARES) => ({
      matches: signal(Math.round(core.defaultMatches(kind, game) * SHARES[kind])),
      maxBlocks: signal(USUAL_BLOCKS[kind]),
    });
    this.#limits = {
      advise: limits('advise'),
      tree: limits('tree'),
      coevolve: limits('coevolve'),
      tune: limits('tune'),
    };
  }

  /** Each kind of search has its own. */
  get limits() {
    return this.#limits[this.kind.value];
  }

  /** The search, on our robot and under our rules. */
  request(): SearchRequest {
    const search = this.kind.value;
    const settings = settingsOf(ours.value);
    const shared = {
      search,
      game: this.game,
      settings,
      matches: this.limits.matches.value,
      seed: this.seed.value,
    };
    const [goal, max_blocks] = [this.goal.value, this.limits.maxBlocks.value];
    if (search === 'coevolve') return { ...shared, generations: this.generations.value, max_blocks };

    const { opponents, rivals } = this.#met();
    const against = { opponents: opponents.filter((file) => !this.#isSlow(file)), rivals };
    const strategy = withoutLayout(chosenStrategy(this.strategy.value));
    if (search === 'tune')
      return { ...shared, ...against, subject: strategy, goal: rivals ? undefined : goal };

    const canStart =
      this.way.value === 'improve' && errorsOf(strategy).length === 0 && core.isQuick(strategy);
    const growing = { ...shared, ...against, starts: canStart ? [strategy] : [], max_blocks };
    if (search === 'tree') return { ...growing, goal };
    const { red_robot = STANDARD, ...rest } = settings;
    return { ...growing, settings: rest, robots: [red_robot] };
  }

  /** Says so if an opponent of `request` has been edited since, or would drive another robot. */
  changedSince({ opponents = [] }: SearchRequest): Text[] {
    const now = new Map(this.#met().opponents.map((file) => [nameOf(file), file]));
    const differs = opponents.some((file) => !core.areSame(file, now.get(nameOf(file)) ?? file));
    return differs ? [{ ja: '相手', en: 'Opponents' }] : [];
  }

  #met() {
    return this.opponents.under(settingsOf(ours.value));
  }

  #isSlow(file: StrategyFile): boolean {
    return this.opponents.group.value !== 'picked' && !core.isQuick(file);
  }
}

const forms = new Map<string, Form>();

/** The form of a page. It outlives the screen. */
export function formOf(game: string, page: 'search' | 'coevolve'): Form {
  const key = `${game}/${page}`;
  const form = forms.get(key) ?? new Form(game, page === 'search' ? 'improve' : page);
  forms.set(key, form);
  return form;
}
