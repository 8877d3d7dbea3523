import { EvaluationRun } from '../../shared/evaluation/run';
import type { Measure } from './study';
import { withTunedStrategies } from './tuned';

/** Tuning plays most of the matches of a question that asks for it. */
const TUNING_SHARE = 0.9;

/** Plays on the app's workers. */
export const measure: Measure = async ({ tune, ...asked }, signal, onProgress) => {
  const before = tune ? TUNING_SHARE : 0;
  const request = tune
    ? await withTunedStrategies(asked, signal, (fraction) => onProgress(before * fraction))
    : asked;
  const run = new EvaluationRun(request);
  await run.finish(signal, () => onProgress(before + (1 - before) * run.fraction));
  const findings = run.findings();
  if (!findings) throw new Error('the request did not ask what to improve');
  return { findings, csv: { ja: run.csv('ja'), en: run.csv('en') } };
};
