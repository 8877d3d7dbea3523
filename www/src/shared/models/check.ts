import { type Problem, type StrategyFile, small } from '../../base/core';
import { models } from '.';

/** A strategy's problems. A `computed` that calls this follows the models that come and go. */
export function checkStrategy(file: StrategyFile): Problem[] {
  void models.value;
  return small.checkStrategy(file);
}

export function errorsOf(file: StrategyFile): Problem[] {
  return checkStrategy(file).filter(({ severity }) => severity === 'error');
}
