import { EvaluationRun } from '../../../shared/evaluation/run';
import { findingsOf } from '../../../shared/work/search';
import { runJob } from '../../../shared/work/workers';
import type { Players } from './trial';

/** The app's workers. They tell `onPlayed` of every few matches. */
export function workersUntil(signal: AbortSignal, onPlayed: (matches: number) => void): Players {
  /** Takes a count that grows. */
  function counter() {
    let told = 0;
    return (matches: number) => {
      onPlayed(matches - told);
      told = matches;
    };
  }
  return {
    async mean(request) {
      const { matches, mean } = await runJob('playWhole', request, { signal });
      onPlayed(matches);
      return mean;
    },
    async measure(request) {
      const [run, count] = [new EvaluationRun(request), counter()];
      await run.finish(signal, ({ done }) => count(done));
      return { results: run.results.peek(), csv: { ja: run.csv('ja'), en: run.csv('en') } };
    },
    async search(request) {
      const count = counter();
      const findings = await findingsOf(request, signal, ({ done }) =>
        count(Math.min(done, request.matches ?? done)),
      );
      if (findings?.search !== 'tree') throw new Error('the search found no tree');
      count(request.matches ?? 0);
      return findings;
    },
  };
}
