import type { Difference, Param, RobotFile } from '../../../base/core';
import { paramValue, withParam } from '../../../base/ui/params';
import type { Pair, Tree } from './trial';

/** Without searches to measure it by: another search moved 58 of 62 designs by less (docs/performance.md). */
export const USUAL_MARGIN = 0.15;

/** How much too kind a stopwatch may have been, as a share of each time. */
export const STOPWATCH_ERROR = 0.1;

/** `leader` is a robot's place in the pair. A `slight` lead is real, but another strategy could undo it. */
export type Verdict = { is: 'level' } | { is: 'slight' | 'clear'; leader: 0 | 1 };

/** How far the luck of finding a strategy can move one robot: the spread of its trees and its pick. */
export function marginOf(trees: Pick<Tree, 'mean'>[], picked: number): number {
  if (trees.length === 0) return USUAL_MARGIN;
  const means = [picked, ...trees.map(({ mean }) => mean)];
  return Math.max(...means) - Math.min(...means);
}

/**
 * `difference` is the second robot's win rate less the first's. Only the margin of the one that is
 * behind counts, since a better strategy for the leader would change nothing.
 */
export function verdictOf(difference: Difference | undefined, margins: Pair<number> = [0, 0]): Verdict {
  if (!difference || difference.verdict === 'too_close') return { is: 'level' };
  const [leader, behind] = difference.verdict === 'better' ? ([1, 0] as const) : ([0, 1] as const);
  const least = Math.min(...difference.interval.map(Math.abs));
  return { is: least > margins[behind] ? 'clear' : 'slight', leader };
}

/** `robot` taking `STOPWATCH_ERROR` longer over everything. */
export function slowed(robot: RobotFile, params: Param[]): RobotFile {
  const longer = 1 + STOPWATCH_ERROR;
  const factors: Record<string, number> = { s: longer, 'm/s': 1 / longer, 'm/s²': 1 / (longer * longer) };
  return params.reduce((file, param) => {
    const factor = factors[param.unit?.en ?? ''];
    if (!factor || param.kind !== 'number') return file;
    const value = Math.round(Number(paramValue(file, param)) * factor * 1000) / 1000;
    return withParam(file, param.name, Math.min(Math.max(value, param.min), param.max));
  }, robot);
}
