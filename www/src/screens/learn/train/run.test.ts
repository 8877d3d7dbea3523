import 'fake-indexeddb/auto';
import '../../../testing/core';
import { expect, test, vi } from 'vitest';
import { core, type TrainingPlan } from '../../../base/core';
import type { RecordHandle } from '../../../base/storage/recordStore';
import { OVERTAKEN } from '../../../shared/work/saved';
import { TRAINING_JOBS } from '../../../shared/work/trainingJobs';
import type { OwnWorker } from '../../../shared/work/workers';
import { TrainingRun } from './run';
import { type Kept, trainings } from './stored';

const PLAN: TrainingPlan = { game: 'connect-four', learner: 'lines', seed: 3, games: 4500 };

vi.setConfig({ testTimeout: 60_000 });

/** A run with the real jobs, a batch at a time, but with make-believe measuring. `spy` sees each job coming. */
function runOn(record: RecordHandle<Kept>, spy: (run: TrainingRun) => void = () => {}): TrainingRun {
  const jobs = { ...TRAINING_JOBS, trainOn: () => TRAINING_JOBS.trainOn(0), measureOn: () => [] };
  const work = async (name: keyof typeof jobs, input: never) => {
    spy(run);
    return jobs[name](input);
  };
  const run: TrainingRun = new TrainingRun(record, { run: work as OwnWorker['run'], dismiss() {} }, () => 0);
  return run;
}

const bytesOf = async (blob?: Blob) => new Uint8Array((await blob?.arrayBuffer()) ?? new ArrayBuffer(0));
const hasBegun = (run: TrainingRun) => (run.snapshot.peek()?.progress.games ?? 0) > 0;

test('a training that is stopped and reloaded ends with the model of one that never was', async () => {
  const first = runOn(trainings.at('reloaded'), (run) => hasBegun(run) && run.stop());
  await first.start(PLAN);
  expect(first.snapshot.value?.progress).toMatchObject({ finished: false });

  const second = runOn(trainings.at('reloaded'));
  await second.restored;
  expect(second.snapshot.value?.progress.games).toBeGreaterThan(0);
  await second.goOn();

  const straight = core.Training.start(PLAN);
  const runner = straight.runner();
  for (let job = straight.take(); job; job = straight.take()) straight.handIn(runner.run(job, Infinity));
  expect(Buffer.from(await bytesOf(second.kept.value?.model)).equals(straight.model())).toBe(true);
  const measured = second.snapshot.value?.points.map(({ games }) => games);
  expect([measured?.at(0), measured?.at(-1)]).toEqual([0, PLAN.games]);

  await second.discard();
  expect([second.snapshot.value, await trainings.read('reloaded')]).toEqual([null, undefined]);
});

test('after its worker dies, a training is back at its last checkpoint and says why', async () => {
  const run = runOn(trainings.at('dying'), (it) => {
    if (hasBegun(it)) throw new Error('gone');
  });
  await run.start(PLAN);
  expect(run.problems.value[0]?.message.en).toContain('gone');
  expect([run.phase.value, run.snapshot.value?.progress.games]).toEqual(['resting', 0]);
});

test('where storage is forbidden a training goes on in memory, and a refused plan leaves it alone', async () => {
  const forbidden = () => Promise.reject(new Error('forbidden'));
  const run = runOn({ recall: forbidden, write: forbidden, erase: forbidden });
  await run.start({ ...PLAN, games: 10 });
  await run.goOn(30);
  await run.start({ ...PLAN, game: 'janken' });
  expect(run.problems.value[0]?.message.en).toContain('no learner plays janken');
  expect([run.saved.unsaved.value, run.snapshot.value?.progress.games]).toEqual([true, 30]);
});

test('a second tab neither overwrites nor deletes a training that it has not seen', async () => {
  const [first, second, third] = [0, 1, 2].map(() => runOn(trainings.at('shared'))) as [
    TrainingRun,
    TrainingRun,
    TrainingRun,
  ];
  await third.restored;
  await first.start({ ...PLAN, games: 20 });
  await second.start({ ...PLAN, games: 10, seed: 9 });
  await third.discard();
  expect((await trainings.read('shared'))?.progress).toMatchObject({ games: 20, finished: true });
  for (const { problems, snapshot } of [second, third])
    expect([problems.value, snapshot.value?.progress.games]).toEqual([[OVERTAKEN], 20]);

  await second.goOn(30);
  await first.recall();
  expect(first.snapshot.value?.progress.games).toBe(30);
});
