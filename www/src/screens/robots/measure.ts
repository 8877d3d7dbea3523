import { effect } from '@preact/signals';
import { evaluate } from '../../shared/evaluation';
import { crew } from '../trees/search/steps';
import type { Measure } from './study';
import { withTunedStrategies } from './tuned';

/** Tuning plays most of the matches of a question that asks for it. */
const TUNING_SHARE = 0.9;

/** Plays on the app's workers. */
export const measure: Measure = async ({ tune, ...asked }, signal, onProgress) => {
  const before = tune ? TUNING_SHARE : 0;
  const request = tune
    ? await withTunedStrategies(asked, crew, signal, (fraction) => onProgress(before * fraction))
    : asked;
  signal.throwIfAborted();
  const run = evaluate(request);
  signal.addEventListener('abort', () => run.cancel());
  const stopReporting = effect(() => onProgress(before + (1 - before) * run.progress));
  await run.ended;
  stopReporting();
  signal.throwIfAborted();
  const findings = run.findings();
  if (run.state.peek() !== 'done' || !findings) throw { problems: run.problems.peek() };
  return { findings, csv: { ja: run.csv('ja'), en: run.csv('en') } };
};
