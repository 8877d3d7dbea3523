import { type Signal, signal } from '@preact/signals';
import { core, type LearnerInfo } from '../../core';
import { ownWorker } from '../../core/workers';
import { gameChoice } from '../../shell/game';
import { preference } from '../../shell/preference';
import { href, navigate, route } from '../../shell/router';
import { whenStorageMayDiffer } from '../../storage/restorations';
import { toast } from '../../ui/toast';
import { titleOf } from '../words';
import { Run } from './run';
import { trainings } from './shelf';

/** One learner in one game: its form and its training. It outlives the screen. */
export type Desk = LearnerInfo & { game: string; games: Signal<number>; seed: Signal<number>; run: Run };

const desks = new Map<string, Desk[]>();

/** The name of the learner that was picked. */
export const learnerChoice = preference<string>('learner', '');

/** A desk for each learner that suits `game`. */
export function desksOf(game: string): Desk[] {
  const found = desks.get(game) ?? core.learners(game).map((info) => newDesk(game, info));
  desks.set(game, found);
  return found;
}

function newDesk(game: string, info: LearnerInfo): Desk {
  const run = new Run(trainings.at(`${game}/${info.learner}`), ownWorker());
  const desk = { ...info, game, games: signal(info.usual_games), seed: signal(0), run };
  const showPlan = () => {
    const plan = run.kept.peek()?.progress.plan;
    if (!plan) return;
    desk.seed.value = plan.seed;
    desk.games.value = Math.min(plan.games, info.usual_games);
  };
  void run.restored.then(showPlan);
  whenStorageMayDiffer(async () => {
    const before = run.kept.peek();
    await run.recall();
    if (run.kept.peek() !== before) showPlan();
  });
  globalThis.addEventListener?.('beforeunload', (event) => run.unsaved.peek() && event.preventDefault());
  let wasTraining = false;
  run.phase.subscribe((phase) => {
    if (wasTraining && phase === 'resting' && route.peek().screen !== 'learn') tellOfEnd(desk);
    wasTraining = phase === 'training';
  });
  return desk;
}

/** Goes to the page of `desk`'s training. */
export function showDesk({ game, learner }: Desk): void {
  learnerChoice.value = learner;
  gameChoice.value = game;
  navigate(href('learn', ['train']));
}

function tellOfEnd(desk: Desk): void {
  const [ja, en] = [titleOf(desk, 'ja'), titleOf(desk, 'en')];
  const action = { label: { ja: '見る', en: 'Show' }, run: () => showDesk(desk) };
  if (desk.run.problems.peek().length > 0) {
    toast(
      { ja: `学習が途中で止まりました（${ja}）`, en: `${en}: the training broke off` },
      { tone: 'error', action },
    );
  } else {
    toast({ ja: `学習が終わりました（${ja}）`, en: `${en}: the training has finished` }, { action });
  }
}
