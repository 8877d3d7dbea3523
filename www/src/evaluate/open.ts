import type { StrategyChoice } from '../library/choice';
import { catalogue } from '../shell/game';
import { href, navigate } from '../shell/router';
import { crew } from '.';
import { Assessment } from './assessment';
import type { Source } from './setup';

const assessments = new Map<string, Assessment>();

/** The Evaluate screen's state for `game`. It outlives the screen. */
export function assessmentOf(game: string): Assessment {
  const assessment = assessments.get(game) ?? new Assessment(game, crew);
  assessments.set(game, assessment);
  return assessment;
}

/** Goes to the Evaluate screen with this strategy of the current game, and perhaps these opponents. */
export function openEvaluation(subject: StrategyChoice, opponents?: Source): void {
  const { setup } = assessmentOf(catalogue.peek().game);
  setup.choice.value = subject;
  if (opponents) setup.source.value = opponents;
  navigate(href('evaluate'));
}
