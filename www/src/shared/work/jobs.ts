import { core, type MatchRequest, type StrategyFile, type Text } from '../../base/core';
import { playChunk, playWhole } from '../../screens/evaluate/chunkJob';
import { makeGif } from './gifJob';
import { playFixtures, rateLog, storeLog } from './logJobs';
import { TRAINING_JOBS } from './trainingJobs';

/** Tells the page how far a job has come, from 0 to 1. */
export type Report = (fraction: number) => void;

/** The work that runs in a worker. Inputs and results must survive structured cloning. */
export const JOBS = {
  recordMatch: (request: MatchRequest) => core.recordMatch(request),
  gif: makeGif,
  playChunk,
  playWhole,
  writeBundle: ({ file, names }: { file: StrategyFile; names: Record<string, Text> }) =>
    core.writeBundle(file, names),
  searchJob: (job: string) => core.runSearchJob(job),
  playFixtures,
  rateLog,
  storeLog,
  ...TRAINING_JOBS,
  inspect: ({ model, typed }: { model: string; typed: string }) => core.inspect(model, typed),
  bench: (_: null) => core.bench(),
} satisfies Record<string, (input: never, report: Report) => unknown>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
