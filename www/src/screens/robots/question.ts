import { computed, signal } from '@preact/signals';
import { preference } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { chosenStrategy, type StrategyChoice } from '../../shared/library/choice';
import { GROUPS, type Group, Opponents } from '../../shared/opponents/opponents';
import { ownSettings } from '../../shared/settings/remembered';
import type { Question } from './study';

export const SEED_COUNTS = ['100', '400', '2000', '10000'];

export const subject = signal<StrategyChoice>({ from: 'open' });
export const opponents = new Opponents(preference<Group>('improve.opponents', 'top8', GROUPS));
/** A step often gains a point or two, which 100 seeds can seldom tell from nothing. */
export const seedCount = preference<string>('improve.seeds', '400', SEED_COUNTS);
/** Not remembered, since it takes several times as long. */
export const tune = signal(false);

/** What to improve first, as it is asked now. The robots and rules are those of every screen. */
export const request = computed(
  (): Question => ({
    candidates: [{ strategy: withoutLayout(chosenStrategy(subject.value)), settings: ownSettings.value }],
    opponents: opponents.strategies.value,
    seeds: { start: 0, end: Number(seedCount.value) },
    improve: {},
    tune: tune.value,
  }),
);
