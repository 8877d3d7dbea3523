import { type Signal, signal } from '@preact/signals';
import { core, type LearnerInfo } from '../../../base/core';
import { href, navigate, route } from '../../../base/router';
import { preference } from '../../../base/storage/preference';
import { whenStorageMayDiffer } from '../../../base/storage/restorations';
import { toast } from '../../../base/ui/toast';
import { gameChoice } from '../../../shared/game';
import { ownWorker } from '../../../shared/work/workers';
import { titleOf } from '../words';
import { TrainingRun } from './run';
import { trainings } from './stored';

/** One learner in one game: its form and its training. It outlives the screen. */
export type Trainer = LearnerInfo & {
  game: string;
  games: Signal<number>;
  seed: Signal<number>;
  run: TrainingRun;
};

const trainers = new Map<string, Trainer[]>();

/** The name of the learner that was picked. */
export const learnerChoice = preference<string>('learner', '');

/** A trainer for each learner that suits `game`. */
export function trainersOf(game: string): Trainer[] {
  const found = trainers.get(game) ?? core.learners(game).map((info) => newTrainer(game, info));
  trainers.set(game, found);
  return found;
}

function newTrainer(game: string, info: LearnerInfo): Trainer {
  const run = new TrainingRun(trainings.at(`${game}/${info.learner}`), ownWorker());
  const trainer = { ...info, game, games: signal(info.usual_games), seed: signal(0), run };
  const showPlan = () => {
    const plan = run.kept.peek()?.progress.plan;
    if (!plan) return;
    trainer.seed.value = plan.seed;
    trainer.games.value = Math.min(plan.games, info.usual_games);
  };
  void run.restored.then(showPlan);
  whenStorageMayDiffer(async () => {
    const before = run.kept.peek();
    await run.recall();
    if (run.kept.peek() !== before) showPlan();
  });
  globalThis.addEventListener?.(
    'beforeunload',
    (event) => run.saved.unsaved.peek() && event.preventDefault(),
  );
  let wasTraining = false;
  run.phase.subscribe((phase) => {
    if (wasTraining && phase === 'resting' && route.peek().screen !== 'learn') tellOfEnd(trainer);
    wasTraining = phase === 'training';
  });
  return trainer;
}

/** Goes to the page of `trainer`'s training. */
export function showTrainer({ game, learner }: Trainer): void {
  learnerChoice.value = learner;
  gameChoice.value = game;
  navigate(href('learn', ['train']));
}

function tellOfEnd(trainer: Trainer): void {
  const [ja, en] = [titleOf(trainer, 'ja'), titleOf(trainer, 'en')];
  const action = { label: { ja: '見る', en: 'Show' }, run: () => showTrainer(trainer) };
  if (trainer.run.problems.peek().length > 0) {
    toast(
      { ja: `学習が途中で止まりました（${ja}）`, en: `${en}: the training broke off` },
      { tone: 'error', action },
    );
  } else {
    toast({ ja: `学習が終わりました（${ja}）`, en: `${en}: the training has finished` }, { action });
  }
}
