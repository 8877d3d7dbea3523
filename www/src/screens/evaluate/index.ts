import { Assessment } from './assessment';

const assessments = new Map<string, Assessment>();

/** The Evaluate screen's state for `game`. It outlives the screen. */
export function assessmentOf(game: string): Assessment {
  const assessment = assessments.get(game) ?? new Assessment(game);
  assessments.set(game, assessment);
  return assessment;
}
