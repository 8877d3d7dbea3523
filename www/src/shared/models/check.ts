import { type Problem, type RobotRef, type StrategyFile, small } from '../../base/core';
import { models } from '.';

/** A strategy's problems. A `computed` that calls this follows the models that come and go. */
export function checkStrategy(file: StrategyFile, robot?: RobotRef): Problem[] {
  void models.value;
  return small.checkStrategy(file, robot);
}

export function errorsOf(file: StrategyFile): Problem[] {
  return checkStrategy(file).filter(({ severity }) => severity === 'error');
}
