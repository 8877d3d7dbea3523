import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { core, type EvaluationRequest, type Problem, problemsOf, type RobotRef } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { EvaluationRun } from '../../shared/evaluation/run';
import { models } from '../../shared/models';
import { robotName } from '../../shared/robots';
import { ownSettings } from '../../shared/settings/remembered';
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

  /** How the subject does, how it loses and which blocks it uses. */
  readonly rates: Question;
  /** Whether it beats the baseline, which is the first candidate. */
  readonly comparison: Question;
  /** Whether its rate holds under each other reading of the rules. */
  readonly readings: Question;

  readonly otherReadings = computed(() =>
    core.otherReadings(this.game, this.setup.request.value.candidates[0]?.settings ?? {}),
  );

  /** The request that the user asked to have checked under those. */
  readonly #checked = signal('');

  constructor(private readonly game: string) {
    this.setup = new Setup(game);
    const ask = (request: () => EvaluationRequest | null) => new Question(computed(request));
    this.rates = ask(() => ({ ...this.setup.request.value, details: true }));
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
    this.rates.run.subscribe(() => {
      this.openRow.value = null;
    });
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
    return [this.rates, this.comparison, this.readings];
  }

  #comparisonRequest(): EvaluationRequest | null {
    const choice = this.baseline.choice.value;
    if (choice.from === 'robot') return this.#robotsRequest(choice.robot);
    const [request, strategy] = [this.setup.request.value, this.baseline.file.value];
    if (!strategy) return null;
    const [ja, en] = [nameOf(strategy, 'ja'), nameOf(strategy, 'en')];
    const isEarlier = choice.from === 'earlier';
    const name = isEarlier ? { ja: `${ja}（以前の版）`, en: `${en} (earlier version)` } : { ja, en };
    const baseline = { ...request.candidates[0], strategy, name };
    return { ...request, candidates: [baseline, ...request.candidates] };
  }

  /** The subject on the `other` robot and on its present one, each named for its robot. */
  #robotsRequest(other: RobotRef | undefined): EvaluationRequest {
    const [strategy, settings] = [this.setup.subject.value, ownSettings.value];
    const candidates = [other, settings.red_robot].map((red_robot) => {
      const name = this.#robotName(red_robot ?? strategy.robot);
      return { strategy, name: { ja: name, en: name }, settings: { ...settings, red_robot } };
    });
    return { ...this.setup.request.value, candidates };
  }

  /** Never throws: the request is also worked out under another game, and a run reports a bad robot. */
  #robotName(robot: RobotRef | undefined): string {
    try {
      return robotName(typeof robot === 'string' ? core.robotInFull(this.game, robot) : robot);
    } catch {
      return String(robot);
    }
  }

  #readingsRequest(): EvaluationRequest | null {
    const request = this.setup.request.value;
    if (this.#checked.value !== JSON.stringify(request)) return null;
    const strategy = this.setup.subject.value;
    const others = this.otherReadings.value.map(({ name, settings }) => ({ strategy, name, settings }));
    return { ...request, candidates: [...request.candidates, ...others] };
  }
}
