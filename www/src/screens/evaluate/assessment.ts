import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { core, type EvaluationRequest, type Problem, problemsOf } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { EvaluationRun } from '../../shared/evaluation/run';
import { models } from '../../shared/models';
import { openRuleOf } from '../../shared/team/conditions';
import { Baseline } from './baseline';
import { Setup } from './setup';

/** One question of the screen, and the evaluation that answers it as it stands now. */
class Question {
  readonly run = signal<EvaluationRun | null>(null);
  /** Why it cannot be asked. */
  readonly problems = signal<Problem[]>([]);
  #asked = 'null';

  constructor(private readonly request: ReadonlySignal<EvaluationRequest | null>) {}

  /** Drops an answer to what is no longer asked, and seeks the new one if it is `wanted`. */
  follow(wanted: boolean): void {
    const request = this.request.value;
    const asked = JSON.stringify(request);
    if (asked === this.#asked && this.problems.peek().length === 0) return;
    this.#asked = wanted ? asked : 'null';
    untracked(() => this.#start(wanted ? request : null));
  }

  /** Starts again after it was cancelled or has failed. */
  retry(): void {
    this.#start(this.request.peek());
  }

  #start(request: EvaluationRequest | null): void {
    this.run.peek()?.pause();
    try {
      this.run.value = request && new EvaluationRun(request);
      this.problems.value = [];
    } catch (thrown) {
      this.run.value = null;
      this.problems.value = problemsOf(thrown);
    }
  }
}

/** The state of the Evaluate screen for one game. */
export class Assessment {
  readonly setup: Setup;
  readonly baseline = new Baseline();
  /** Whether the screen is on show. Nothing new is started while it is not. */
  readonly shown = signal(false);
  /** The opponent whose seeds are open, kept for when the user comes back from a replay. */
  readonly openRow = signal<number | null>(null);

  /** Under each reading in force: how the subject does, how it loses and which blocks it uses. */
  readonly byReading: [Question, Question];
  /** Whether it beats the baseline, which is the first candidate. */
  readonly comparison: Question;
  /** Whether its rate holds under each other reading of the rules. */
  readonly readings: Question;

  /** The rivals have other plans for the open rule's other reading, which the summary shows until it is set. */
  readonly otherReadings = computed(() => {
    const { candidates, rivals } = this.setup.request.value;
    const open =
      (rivals || this.setup.requests.value.length > 1) && openRuleOf(this.game, undefined)?.rule.name;
    return core
      .otherReadings(this.game, candidates[0]?.settings ?? {})
      .filter(({ option }) => option !== open);
  });

  /** The request that the user asked to have checked under those. */
  readonly #checked = signal('');

  constructor(private readonly game: string) {
    this.setup = new Setup(game);
    const ask = (request: () => EvaluationRequest | null) => new Question(computed(request));
    const rates = (at: number) =>
      ask(() => {
        const request = this.setup.requests.value[at]?.request;
        return request ? { ...request, details: true } : null;
      });
    this.byReading = [rates(0), rates(1)];
    this.comparison = ask(() => this.#comparisonRequest());
    this.readings = ask(() => this.#readingsRequest());

    effect(() => {
      const [choice, subject] = [this.setup.choice.value, this.setup.subject.value];
      if (this.shown.value) void untracked(() => this.baseline.follow(choice, subject));
    });
    effect(() => {
      // A request that lacked a model is the same once that has come, and must be asked again.
      void models.value;
      for (const question of this.#questions) question.follow(this.shown.value);
    });
    computed(() => this.rates.run.value).subscribe(() => {
      this.openRow.value = null;
    });
  }

  /** Those of the reading that is looked into. */
  get rates(): Question {
    return this.byReading[this.setup.studied.value] ?? this.byReading[0];
  }

  checkReadings(): void {
    this.#checked.value = JSON.stringify(this.setup.request.peek());
  }

  /** Stops all that is being played, and keeps what has come in. */
  cancel(): void {
    for (const question of this.#questions) question.run.peek()?.pause();
  }

  /** Starts again whatever was cancelled or has failed. */
  resume(): void {
    for (const question of this.#questions) {
      if (question.run.peek()?.state.peek() === 'paused') question.retry();
    }
  }

  get #questions(): Question[] {
    return [...this.byReading, this.comparison, this.readings];
  }

  #comparisonRequest(): EvaluationRequest | null {
    const choice = this.baseline.choice.value;

    const [request, strategy] = [this.setup.request.value, this.baseline.file.value];
    if (!strategy) return null;
    const [ja, en] = [nameOf(strategy, 'ja'), nameOf(strategy, 'en')];
    const isEarlier = choice.from === 'earlier';
    const name = isEarlier ? { ja: `${ja}（以前の版）`, en: `${en} (earlier version)` } : { ja, en };
    const baseline = { ...request.candidates[0], strategy, name };
    return { ...request, candidates: [baseline, ...request.candidates] };
  }

  #readingsRequest(): EvaluationRequest | null {
    const request = this.setup.request.value;
    if (this.#checked.value !== JSON.stringify(request)) return null;
    const strategy = this.setup.subject.value;
    const others = this.otherReadings.value.map(({ name, settings }) => ({ strategy, name, settings }));
    return { ...request, candidates: [...request.candidates, ...others] };
  }
}
