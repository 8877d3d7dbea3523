import { type Signal, signal } from '@preact/signals';
import { core, type LearnerInfo } from '../../core';
import { ownWorker } from '../../core/workers';
import { preference } from '../../shell/preference';
import { Run } from './run';
import { shelfFor } from './shelf';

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
  const run = new Run(shelfFor(`${game}/${info.learner}`), ownWorker());
  const desk = { ...info, game, games: signal(info.usual_games), seed: signal(0), run };
  void run.restored.then(() => {
    desk.seed.value = run.kept.peek()?.progress.plan.seed ?? desk.seed.peek();
  });
  globalThis.addEventListener?.('beforeunload', (event) => run.unsaved.peek() && event.preventDefault());
  return desk;
}
