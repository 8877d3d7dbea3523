import { computed, signal } from '@preact/signals';
import { core, type StrategyFile } from '../../base/core';
import { preference } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { library } from '../../shared/library';
import { chosenStrategy, type StrategyChoice } from '../../shared/library/choice';
import { builtinGroup, toldApart } from '../../shared/opponents/groups';
import { ownSettings } from '../../shared/settings/remembered';
import type { Question } from './study';

export const OPPONENTS = {
  top8: { ja: '見本の上位 8', en: 'The top 8' },
  presets: { ja: 'すべての見本', en: 'All presets' },
  standard: { ja: '標準の作戦', en: 'The standard ones' },
  library: { ja: '自分の作戦', en: 'My strategies' },
};
export type Opponents = keyof typeof OPPONENTS;

export const SEED_COUNTS = ['100', '400', '2000', '10000'];

export const subject = signal<StrategyChoice>({ from: 'open' });
export const opponents = preference<Opponents>(
  'improve.opponents',
  'top8',
  Object.keys(OPPONENTS) as Opponents[],
);
/** A step often gains a point or two, which 100 seeds can seldom tell from nothing. */
export const seedCount = preference<string>('improve.seeds', '400', SEED_COUNTS);
/** Not remembered, since it takes several times as long. */
export const tune = signal(false);

const canPlay = (file: StrategyFile) =>
  core.checkStrategy(file).every(({ severity }) => severity !== 'error');

/** The strategies of a group, less the user's drafts that have errors. */
export function strategiesIn(group: Opponents): StrategyFile[] {
  return group === 'library'
    ? library.entries.value.map(({ file }) => file).filter(canPlay)
    : builtinGroup(group);
}

/** What to improve first, as it is asked now. The robots and rules are those of every screen. */
export const request = computed(
  (): Question => ({
    candidates: [{ strategy: withoutLayout(chosenStrategy(subject.value)), settings: ownSettings.value }],
    opponents: toldApart(strategiesIn(opponents.value)),
    seeds: { start: 0, end: Number(seedCount.value) },
    improve: {},
    tune: tune.value,
  }),
);
