import { batch, computed, signal } from '@preact/signals';
import {
  core,
  type Difference,
  type Problem,
  problemsOf,
  type Settings,
  type StrategyFile,
} from '../../base/core';
import { withoutLayout } from '../../shared/blocks/layout';
import { EvaluationRun } from '../../shared/evaluation/run';
import type { OpenStrategy } from '../../shared/library';
import { errorsOf } from '../../shared/models/check';

/** A strategy's evaluation, and that of what it was before the edit. */
type Measure = { run: EvaluationRun; before: EvaluationRun | null };

/** The win rate of the strategy that is being edited. */
export class Live {
  /** The evaluation of the latest version that has no errors. */
  readonly #latest = signal<Measure | null>(null);
  /** The last one that had a figure, which stays on screen until the latest has one. */
  readonly #earlier = signal<Measure | null>(null);
  /** Why the strategy cannot be measured as it is now. */
  readonly problems = signal<Problem[]>([]);

  readonly run = computed(() => this.#latest.value?.run ?? null);
  readonly #shown = computed(() => {
    const latest = this.#latest.value;
    const waits = latest && !hasFigure(latest.run) && latest.run.state.value === 'running';
    return waits ? this.#earlier.value : latest;
  });

  readonly standing = computed(() => this.#shown.value?.run.results.value.candidates[0] ?? null);
  /** Whether the figure is that of an earlier version. */
  readonly stale = computed(() => this.#shown.value !== this.#latest.value || this.problems.value.length > 0);

  /** The change that the last edit made, over the opponents and seeds that both versions played. */
  readonly change = computed((): Difference | null => {
    const shown = this.#shown.value;
    return shown?.before ? core.difference(pointsOf(shown.run), pointsOf(shown.before)) : null;
  });

  #id: string | undefined;

  constructor(private readonly seeds: number) {}

  /** Measures `open`, unless it plays just as the one that was measured last. */
  follow(open: OpenStrategy, opponents: StrategyFile[], settings: Settings): void {
    const latest = this.#latest.peek();
    const last = latest?.run.request.candidates[0];
    const comparable =
      last && open.id === this.#id && JSON.stringify(last.settings) === JSON.stringify(settings);
    const unchanged =
      comparable && core.areSame(last.strategy, open.file) && errorsOf(open.file).length === 0;
    const state = latest?.run.state.peek();
    batch(() => {
      this.problems.value = [];
      if (unchanged && (state === 'running' || state === 'done')) return;
      latest?.run.pause();
      const figured = latest && hasFigure(latest.run) ? latest : this.#earlier.peek();
      this.#earlier.value = comparable ? figured : null;
      this.#id = open.id;
      try {
        const candidates = [{ strategy: withoutLayout(open.file), settings }];
        const run = new EvaluationRun({ candidates, opponents, seeds: { start: 0, end: this.seeds } });
        // The collector cannot see how much wasm memory a run holds, and would let them pile up.
        run.freeAtRest();
        const before = unchanged ? latest?.before : this.#earlier.peek()?.run;
        this.#latest.value = { run, before: before ?? null };
      } catch (thrown) {
        this.problems.value = problemsOf(thrown);
        if (!comparable) this.#latest.value = null;
      }
    });
  }

  /** Frees the workers. The next `follow` starts again if the figure was not final. */
  rest(): void {
    this.#latest.peek()?.run.pause();
  }
}

function hasFigure(run: EvaluationRun): boolean {
  return run.results.value.candidates[0]?.mean != null;
}

/** By opponent as they were given, with null for one that was skipped. */
function pointsOf(run: EvaluationRun): (number[] | null)[] {
  const rows = run.results.value.candidates[0]?.opponents ?? [];
  return run.request.opponents.map((_, given) => {
    const row = rows.findIndex(({ index }) => index === given);
    return row < 0 ? null : run.pointsAgainst(row);
  });
}
