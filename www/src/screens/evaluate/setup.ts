import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Choice, EvaluationRequest } from '../../base/core';
import { tabMemory } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { readingsOf } from '../../shared/evaluation/poll';
import { chosenStrategy, isChoice, type StrategyChoice } from '../../shared/library/choice';
import { type Group, isGroup, Opponents, usualGroup } from '../../shared/opponents/opponents';
import { ours } from '../../shared/team';
import { type Conditions, plainConditions, settingsOf } from '../../shared/team/conditions';
import { endVisit, openVisit, recalled } from '../../shared/team/visit';

export const MOST_SEEDS = 1_000_000;

/** The rivals are many, so each needs fewer seeds than a named opponent. */
const USUAL_SEEDS = { seeds: 100, 'rival-seeds': 40 };

/** What to evaluate, and against whom. A reload finds it again. */
export class Setup {
  readonly choice: Signal<StrategyChoice>;
  readonly opponents: Opponents;
  /** The name of the reading that is looked into, while there are several. */
  readonly reading = signal('');
  readonly #seeds: Signal<number>;
  readonly #rivalSeeds: Signal<number>;
  readonly #brought: Signal<Conditions | undefined>;

  readonly subject = computed(() => withoutLayout(chosenStrategy(this.choice.value)));

  /** Another team's conditions, if the subject came with some. */
  readonly visit = computed(() =>
    this.choice.value.from === 'open' ? openVisit.value : this.#brought.value,
  );

  readonly conditions = computed(() => {
    const conditions = this.visit.value ?? ours.value;
    // The state outlives a change of games.
    return conditions.game === this.game ? conditions : plainConditions(this.game);
  });

  /** One for each reading in force. */
  readonly requests = computed((): { choice?: Choice; request: EvaluationRequest }[] => {
    const readings = readingsOf(this.conditions.value);
    const each =
      readings.length > 0 ? readings : [{ choice: undefined, settings: settingsOf(this.conditions.value) }];
    return each.map(({ choice, settings }) => ({
      choice,
      request: {
        candidates: [{ strategy: this.subject.value, settings }],
        ...this.opponents.under(settings),
        seeds: { start: 0, end: this.seeds.value },
      },
    }));
  });

  /** The place among those of the one that is looked into. */
  readonly studied = computed(() =>
    Math.max(
      0,
      this.requests.value.findIndex(({ choice }) => choice?.name === this.reading.value),
    ),
  );

  readonly request = computed(() => this.requests.value[this.studied.value]?.request as EvaluationRequest);

  constructor(private readonly game: string) {
    this.choice = tabMemory(`evaluate.${game}.choice`, (it) => (isChoice(it) ? it : { from: 'open' }));
    this.#brought = tabMemory(`evaluate.${game}.visit`, recalled);
    this.opponents = new Opponents(
      tabMemory<Group>(`evaluate.${game}.group`, (it) => (isGroup(game, it) ? it : usualGroup(game))),
      tabMemory(`evaluate.${game}.picked`, (it) => (Array.isArray(it) ? it.filter(isChoice) : [])),
      this.conditions,
    );
    const seedsUnder = (key: keyof typeof USUAL_SEEDS) =>
      tabMemory(`evaluate.${game}.${key}`, (it) =>
        typeof it === 'number' && Number.isInteger(it) && it >= 1 && it <= MOST_SEEDS ? it : USUAL_SEEDS[key],
      );
    this.#seeds = seedsUnder('seeds');
    this.#rivalSeeds = seedsUnder('rival-seeds');
  }

  get seeds(): Signal<number> {
    return this.opponents.rivals.value ? this.#rivalSeeds : this.#seeds;
  }

  /** Evaluates `subject`, on a visit if it comes with conditions. */
  choose(subject: StrategyChoice, visit?: Conditions): void {
    batch(() => {
      this.choice.value = subject;
      this.#brought.value = visit;
    });
  }

  leaveVisit(): void {
    if (this.choice.peek().from === 'open') endVisit();
    this.#brought.value = undefined;
  }
}
