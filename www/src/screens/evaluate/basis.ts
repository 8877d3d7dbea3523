import { nameOf } from '../../base/i18n';
import type { EvaluationRun } from '../../shared/evaluation/run';
import type { Basis } from '../../shared/team/basis';

/** What an evaluation was played under. */
export function basisOf({
  request: { candidates, opponents, rivals, seeds },
  results,
  state,
}: EvaluationRun): Basis {
  const { strategy, settings = {} } = candidates[0] ?? {};
  return {
    game: strategy?.game ?? '',
    settings,
    subject: candidates.length === 1 && strategy ? nameOf(strategy) : undefined,
    opponents,
    rivals,
    seeds,
    model: results.value.model,
    partial: state.value !== 'done',
  };
}
