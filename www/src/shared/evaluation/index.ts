import type { EvaluationRequest } from '../../base/core';
import { runJob, WORKERS } from '../work/workers';
import { type Crew, EvaluationRun } from './run';

export type { EvaluationRun } from './run';

export const crew: Crew = { size: WORKERS, play: (order, signal) => runJob('playChunk', order, { signal }) };

/** Starts an evaluation on the app's workers. Throws the request's problems. */
export function evaluate(request: EvaluationRequest): EvaluationRun {
  return new EvaluationRun(request, crew);
}
