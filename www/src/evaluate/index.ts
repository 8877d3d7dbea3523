import type { EvaluationRequest } from '../core';
import { runJob, WORKERS } from '../core/workers';
import { type Crew, Run } from './run';

export type { Run } from './run';

export const crew: Crew = { size: WORKERS, play: (order, signal) => runJob('playChunk', order, { signal }) };

/** Starts an evaluation on the app's workers. Throws the request's problems. */
export function evaluate(request: EvaluationRequest): Run {
  return new Run(request, crew);
}
