import { effect } from '@preact/signals';
import { evaluate } from '../evaluate';
import type { Measure } from './study';

/** Plays on the app's workers. */
export const measure: Measure = async (request, signal, onProgress) => {
  const run = evaluate(request);
  signal.addEventListener('abort', () => run.cancel());
  const stopReporting = effect(() => onProgress(run.progress));
  await run.ended;
  stopReporting();
  signal.throwIfAborted();
  const findings = run.findings();
  if (run.state.peek() !== 'done' || !findings) throw { problems: run.problems.peek() };
  return { findings, csv: { ja: run.csv('ja'), en: run.csv('en') } };
};
