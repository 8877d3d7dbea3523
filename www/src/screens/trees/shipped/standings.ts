import { signal } from '@preact/signals';
import type { Problem, Standing, StrategyFile } from '../../../base/core';
import { EvaluationRun } from '../../../shared/evaluation/run';

/** No search plays these. */
export const SEEDS = { start: 10_000, end: 10_400 };

/** The results of some trees. They are played here, so they cannot go stale. */
export class Standings {
  /** Those of the first trees, each of them final. */
  readonly measured = signal<Standing[]>([]);
  readonly problems = signal<Problem[]>([]);

  constructor(
    private readonly trees: StrategyFile[],
    readonly opponents: StrategyFile[],
  ) {}

  /** Goes on with the trees that are left, one at a time, so that the first rows fill at once. */
  async measure(signal: AbortSignal): Promise<void> {
    for (const strategy of this.trees.slice(this.measured.peek().length)) {
      const run = new EvaluationRun({ candidates: [{ strategy }], opponents: this.opponents, seeds: SEEDS });
      await run.finish(signal).catch(() => {});
      if (signal.aborted) return;
      this.problems.value = run.problems.peek();
      if (run.state.peek() !== 'done') return;
      this.measured.value = [...this.measured.peek(), ...run.results.peek().candidates];
    }
  }
}
