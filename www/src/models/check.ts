import { core, type Problem, type StrategyFile } from '../core';
import { models } from '.';

/** A strategy's problems. A `computed` that calls this follows the models that come and go. */
export function checkStrategy(file: StrategyFile): Problem[] {
  void models.value;
  return core.checkStrategy(file);
}
