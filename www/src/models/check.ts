import { type Problem, type StrategyFile, small } from '../core';
import { models } from '.';

/** A strategy's problems. A `computed` that calls this follows the models that come and go. */
export function checkStrategy(file: StrategyFile): Problem[] {
  void models.value;
  return small.checkStrategy(file);
}
