import { batch, computed, signal } from '@preact/signals';
import {
  core,
  type Difference,
  type Problem,
  problemsOf,
  type Rate,
  type StrategyFile,
} from '../../base/core';
import { sameJson } from '../../base/json';
import { withoutLayout } from '../../shared/blocks/layout';
import { PollRun, pollOf, readingsOf } from '../../shared/evaluation/poll';
import { EvaluationRun } from '../../shared/evaluation/run';
import type { OpenStrategy } from '../../shared/library';
import { errorsOf } from '../../shared/models/check';
import { builtinGroup } from '../../shared/opponents/groups';
import { type Conditions, hasRobots, settingsOf } from '../../shared/team/conditions';
import type { Driver } from '../../shared/work/driver';

export { groupLabel } from '../../shared/opponents/groups';

/** In a game without rivals, each of the top presets is played this many times. */
export const LIVE_SEEDS = 100;

/** A win rate under one reading, with the points that two versions are compared by. */
type Figure = { reading?: string; rate: Rate; points: () => (number[] | null)[] };

/** The matches of one version. It has no figures until there is one for each reading. */
type Trial = { run: Driver; strategy: StrategyFile; conditions: Conditions; figures: () => Figure[] };

/** A strategy's trial, and that of what it was before the edit. */
type Measure = { trial: Trial; before: Trial | null };

/** The win rate of the strategy that is being edited. */
export class Live {
  /** That of the latest version that has no errors. */
  readonly #latest = signal<Measure | null>(null);
  /** The last one that had a figure, which stays on screen until the latest has one. */
  readonly #earlier = signal<Measure | null>(null);
  /** Why the strategy cannot be measured as it is now. */
  readonly problems = signal<Problem[]>([]);

  readonly run = computed(() => this.#latest.value?.trial.run ?? null);

  readonly #shown = computed(() => {
    const latest = this.#latest.value;
    const waits = latest && !hasFigures(latest) && latest.trial.run.state.value === 'running';
    return waits ? this.#earlier.value : latest;
  });

  /** For each reading, the rate and the change that the last edit made on the same matches. */
  readonly figures = computed((): { reading?: string; rate: Rate; change: Difference | null }[] => {
    const { trial, before } = this.#shown.value ?? {};
    return (trial?.figures() ?? []).map(({ reading, rate, points }, at) => {
      const earlier = before?.figures()[at];
      return { reading, rate, change: earlier ? core.difference(points(), earlier.points()) : null };
    });
  });

  /** Whether the figures are those of an earlier version. */
  readonly stale = computed(() => this.#shown.value !== this.#latest.value || this.problems.value.length > 0);

  #id: string | undefined;

  /** Measures `open`, unless it plays just as the one that was measured last. */
  follow(open: OpenStrategy, conditions: Conditions): void {
    const latest = this.#latest.peek();
    const last = latest?.trial;
    const comparable = last && open.id === this.#id && sameJson(last.conditions, conditions);
    const unchanged =
      comparable && core.areSame(last.strategy, open.file) && errorsOf(open.file).length === 0;
    const state = last?.run.state.peek();
    batch(() => {
      this.problems.value = [];
      if (unchanged && (state === 'running' || state === 'done')) return;
      last?.run.pause();
      const figured = latest && hasFigures(latest) ? latest : this.#earlier.peek();
      this.#earlier.value = comparable ? figured : null;
      this.#id = open.id;
      try {
        const play = hasRobots(conditions.game) ? againstRivals : againstPresets;
        const before = unchanged ? latest?.before : this.#earlier.peek()?.trial;
        this.#latest.value = { trial: play(withoutLayout(open.file), conditions), before: before ?? null };
      } catch (thrown) {
        this.problems.value = problemsOf(thrown);
        if (!comparable) this.#latest.value = null;
      }
    });
  }

  /** Frees the workers. The next `follow` starts again if the figure was not final. */
  rest(): void {
    this.#latest.peek()?.trial.run.pause();
  }
}

const hasFigures = ({ trial }: Measure) => trial.figures().length > 0;

function againstRivals(strategy: StrategyFile, conditions: Conditions): Trial {
  const [run, readings] = [new PollRun(pollOf([strategy], conditions)), readingsOf(conditions)];
  const figures = () =>
    (run.state.value === 'done' ? run.rates.value : []).flatMap((rate, at) =>
      rate ? [{ reading: readings[at]?.choice.name, rate, points: () => run.points.value[at] ?? [] }] : [],
    );
  return { run, strategy, conditions, figures };
}

function againstPresets(strategy: StrategyFile, conditions: Conditions): Trial {
  const opponents = builtinGroup('top8');
  const candidates = [{ strategy, settings: settingsOf(conditions) }];
  const run = new EvaluationRun({ candidates, opponents, seeds: { start: 0, end: LIVE_SEEDS } });
  // The collector cannot see how much wasm memory a run holds, and would let them pile up.
  run.freeAtRest();

  function figures(): Figure[] {
    const { mean, standard_error, interval, opponents: rows = [] } = run.results.value.candidates[0] ?? {};
    // By opponent as they were given, with null for one that was skipped.
    const points = () =>
      opponents.map((_, given) => {
        const row = rows.findIndex(({ index }) => index === given);
        return row < 0 ? null : run.pointsAgainst(row);
      });
    return mean == null || standard_error == null || !interval
      ? []
      : [{ rate: { rate: mean, standard_error, interval }, points }];
  }

  return { run, strategy, conditions, figures };
}
