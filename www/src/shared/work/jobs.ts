import {
  type Briefing,
  core,
  type GameQuery,
  type MatchRequest,
  type RatingMethod,
  type StrategyFile,
  type Text,
} from '../../base/core';
import { makeGif } from './gifJob';
import { runWork } from './runners';
import { TRAINING_JOBS } from './trainingJobs';

/** Tells the page how far a job has come, from 0 to 1. */
export type Report = (fraction: number) => void;

/** With `again`, results like those that the database holds are new games. */
type LogOrder = { log: Uint8Array; method: RatingMethod; database: string; again: boolean };

/** What runs in a worker. Inputs and results must survive structured cloning. */
export const JOBS = {
  work: runWork,

  recordMatch: (request: MatchRequest) => core.recordMatch(request),
  makeCard: (briefing: Briefing) => core.makeCard(briefing),
  drawSituations: ({ briefing, seed, count }: { briefing: Briefing; seed: number; count: number }) =>
    core.drawSituations(briefing, seed, count),
  gif: makeGif,
  writeBundle: ({ file, names }: { file: StrategyFile; names: Record<string, Text> }) =>
    core.writeBundle(file, names),
  rateLog: ({ log, method, database, query, again }: LogOrder & { query: GameQuery }) =>
    core.rateLog(log, method, database, query, again),
  storeLog: ({ log, method, database, again }: LogOrder) => core.storeLog(log, method, database, again),
  ...TRAINING_JOBS,
  inspect: ({ model, typed }: { model: string; typed: string }) => core.inspect(model, typed),
  bench: (_: null) => core.bench(),
} satisfies Record<string, (input: never, report: Report) => unknown>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
