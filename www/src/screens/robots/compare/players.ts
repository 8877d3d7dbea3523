import { effect } from '@preact/signals';
import { core } from '../../../base/core';
import { evaluate } from '../../../shared/evaluation';
import { runJob } from '../../../shared/work/workers';
import { crew, runSteps } from '../../trees/search/steps';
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
      signal.throwIfAborted();
      const [run, count] = [evaluate(request), counter()];
      signal.addEventListener('abort', () => run.cancel());
      const stopCounting = effect(() => count(run.results.value.matches));
      await run.ended;
      stopCounting();
      signal.throwIfAborted();
      if (run.state.peek() !== 'done') throw { problems: run.problems.peek() };
      return { results: run.results.peek(), csv: { ja: run.csv('ja'), en: run.csv('en') } };
    },
    async search(request) {
      const [search, count] = [new core.Search(JSON.stringify(request)), counter()];
      try {
        await runSteps(search, crew, signal, () =>
          count(Math.min(search.progress().matches, request.matches)),
        );
        const findings = search.findings();
        if (findings?.search !== 'tree') throw new Error('the search found no tree');
        count(request.matches);
        return findings;
      } finally {
        search.free();
      }
    },
  };
}
