import { signal } from '@preact/signals';
import { type Param, type Problem, problemsOf, type StrategyFile } from '../../../base/core';
import { nameOf } from '../../../base/i18n';
import {
  type Bout,
  both,
  growTrees,
  hold,
  matchesToHold,
  type Pair,
  type Players,
  SEARCHES,
  type Tree,
  type Trial,
  underOtherReadings,
  type Variant,
} from './trial';
import { marginOf, STOPWATCH_ERROR, slowed, verdictOf } from './verdict';

export type Report = {
  trial: Trial;
  /** What both robots picked from, their trees included. */
  pool: StrategyFile[];
  trees: Pair<Tree[]>;
  margins: Pair<number>;
  bout: Bout;
  /** Each has its bout once that has been played. */
  checks: (Variant & { bout?: Bout })[];
};

type Work = { on: 'robots' | 'checks'; progress: number };

/** One comparison of two robots. It runs on while other screens are shown. */
export class Comparer {
  readonly report = signal<Report | null>(null);
  readonly work = signal<Work | null>(null);
  readonly problems = signal<Problem[]>([]);
  #abort = new AbortController();

  constructor(private readonly hire: (signal: AbortSignal, onPlayed: (matches: number) => void) => Players) {}

  /** `params` are the game's robot numbers. The last report stays until the new one is whole. */
  compare(trial: Trial, readyMade: () => Promise<StrategyFile[]>, params: Param[]): Promise<void> {
    return this.#run('robots', async (players, plan, signal) => {
      const ready = await readyMade();
      const searches = trial.searchMatches > 0 ? 2 * SEARCHES : 0;
      plan(searches * trial.searchMatches + matchesToHold(trial, ready.length + searches));
      const trees = await growTrees(trial, players);
      const pool = [...trees.flat().map(({ strategy }) => strategy), ...ready];
      const bout = await hold(trial, pool, players);
      signal.throwIfAborted();
      const checks = [...withLeaderSlowed(trial, bout, params), ...underOtherReadings(trial)];
      const margins = both(trees, (own, place) => marginOf(own, bout.results.candidates[place]?.mean ?? 0));
      this.report.value = { trial, pool, trees, margins, bout, checks };
    });
  }

  /** Plays the checks that have not been played. */
  check(): Promise<void> {
    return this.#run('checks', async (players, plan, signal) => {
      let report = this.report.peek();
      if (!report) return;
      const { pool, checks } = report;
      plan(checks.filter(({ bout }) => !bout).length * matchesToHold(report.trial, pool.length));
      for (const [index, check] of checks.entries()) {
        const bout = check.bout ?? (await hold(check.trial, pool, players, check.name));
        signal.throwIfAborted();
        report = { ...report, checks: report.checks.with(index, { ...check, bout }) };
        this.report.value = report;
      }
    });
  }

  cancel(): void {
    this.#abort.abort();
    this.work.value = null;
  }

  async #run(
    on: Work['on'],
    task: (players: Players, plan: (matches: number) => void, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.#abort.abort();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    let [played, planned] = [0, 1];
    const count = (matches: number) => {
      played += matches;
      const progress = Math.min(Math.floor((100 * played) / planned) / 100, 0.99);
      if (!signal.aborted && progress !== this.work.peek()?.progress) this.work.value = { on, progress };
    };
    this.problems.value = [];
    this.work.value = { on, progress: 0 };
    try {
      const plan = (matches: number) => {
        planned = matches;
      };
      await task(this.hire(signal, count), plan, signal);
    } catch (thrown) {
      if (!signal.aborted) this.problems.value = problemsOf(thrown);
    }
    if (!signal.aborted) this.cancel();
  }
}

function withLeaderSlowed(trial: Trial, bout: Bout, params: Param[]): Variant[] {
  const verdict = verdictOf(bout.results.candidates[1]?.difference);
  if (verdict.is === 'level') return [];
  const leader = trial.robots[verdict.leader];
  const robots: Trial['robots'] = [...trial.robots];
  robots[verdict.leader] = slowed(leader, params);
  const share = STOPWATCH_ERROR * 100;
  const name = {
    ja: `「${nameOf(leader, 'ja')}」が、測った値より ${share}% 遅い`,
    en: `“${nameOf(leader, 'en')}” is ${share}% slower than measured`,
  };
  return [{ name, trial: { ...trial, robots } }];
}

/** Every bout that has been played, as one table. */
export function csvOf({ bout, checks }: Report, lang: keyof Bout['csv']): string {
  const withoutTitles = (csv: string) => csv.slice(csv.indexOf('\n') + 1);
  return bout.csv[lang] + checks.map((check) => withoutTitles(check.bout?.csv[lang] ?? '')).join('');
}
