import { computed, type Signal } from '@preact/signals';
import type { EvaluationRequest } from '../../base/core';
import { tabMemory } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { chosenStrategy, isChoice, type StrategyChoice } from '../../shared/library/choice';
import { GROUPS, type Group, Opponents } from '../../shared/opponents/opponents';
import { ownSettings } from '../../shared/settings/remembered';

export const MOST_SEEDS = 1_000_000;

/** What to evaluate, and against whom. A reload finds it again. */
export class Setup {
  readonly choice: Signal<StrategyChoice>;
  readonly opponents: Opponents;
  readonly seeds: Signal<number>;

  readonly subject = computed(() => withoutLayout(chosenStrategy(this.choice.value)));

  readonly request = computed(
    (): EvaluationRequest => ({
      candidates: [{ strategy: this.subject.value, settings: ownSettings.value }],
      opponents: this.opponents.strategies.value,
      seeds: { start: 0, end: this.seeds.value },
    }),
  );

  constructor(game: string) {
    this.choice = tabMemory(`evaluate.${game}.choice`, (it) => (isChoice(it) ? it : { from: 'open' }));
    this.opponents = new Opponents(
      tabMemory<Group>(`evaluate.${game}.group`, (it) =>
        it === 'picked' ? it : (GROUPS.find((one) => one === it) ?? 'top8'),
      ),
      tabMemory(`evaluate.${game}.picked`, (it) => (Array.isArray(it) ? it.filter(isChoice) : [])),
    );
    this.seeds = tabMemory(`evaluate.${game}.seeds`, (it) =>
      typeof it === 'number' && Number.isInteger(it) && it >= 1 && it <= MOST_SEEDS ? it : 100,
    );
  }
}
