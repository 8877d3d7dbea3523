/** Whether a verdict holds when one assumption is changed and the plans stay as they are. */
import { core, type Param, type PollRequest, type RobotFile, type Settings } from '../../../base/core';
import type { Text } from '../../../base/i18n';
import { paramValue, withParam } from '../../../base/ui/params';
import { readingsOf } from '../../../shared/evaluation/poll';
import { inFull } from '../../../shared/robots';
import { openRuleOf, plainConditions, robotNumbers } from '../../../shared/team/conditions';
import { type Finding, ranked } from './finding';

/** How much too kind a stopwatch may have been, as a share of each time. */
const STOPWATCH_ERROR = 0.1;

/** The table has our robot, and so many of the best others. */
const MOST_OPTIONS = 4;

const MATCHES_A_RIVAL = 4;

/** `option` is the rule that it reads another way. */
type Check = { name: Text; option?: string; settings: Settings; isSlowed?: boolean };

/** `robot` taking `STOPWATCH_ERROR` longer over everything. */
function slowed(robot: RobotFile, params: Param[]): RobotFile {
  const longer = 1 + STOPWATCH_ERROR;
  const factors: Record<string, number> = { s: longer, 'm/s': 1 / longer, 'm/s²': 1 / (longer * longer) };
  return params.reduce((file, param) => {
    const factor = factors[param.unit?.en ?? ''];
    if (!factor || param.kind !== 'number') return file;
    const value = Math.round(Number(paramValue(file, param)) * factor * 1000) / 1000;
    return withParam(file, param.name, Math.min(Math.max(value, param.min), param.max));
  }, robot);
}

/** The table's rows and columns, and the poll that fills it: by row, by reading and then by column. */
export function checksOf({ advice, basis: { game, settings, rivals = { teams: [] } } }: Finding) {
  const open = openRuleOf(game, undefined)?.rule.name;
  const share = STOPWATCH_ERROR * 100;
  const checks: Check[] = [
    { name: { ja: 'いまの設定', en: 'As set now' }, settings },
    {
      name: { ja: `機体が測った値より ${share}% 遅い`, en: `The robot is ${share}% slower than measured` },
      settings,
      isSlowed: true,
    },
    ...core.otherReadings(game, settings).filter(({ option }) => option !== open),
  ];
  const places = [
    0,
    ...ranked(advice)
      .filter((place) => place > 0)
      .slice(0, MOST_OPTIONS),
  ];
  const plans = checks.flatMap(({ settings: { rules, variation }, isSlowed }) =>
    readingsOf({ ...plainConditions(game), rules, variation }).flatMap(({ choice, settings }) =>
      places.flatMap((place) => {
        const strategy = advice.robots[place]?.readings[choice.name]?.strategy;
        const robot = inFull(strategy?.robot);
        const red_robot = isSlowed ? slowed(robot, robotNumbers(game)) : robot;
        return strategy ? [{ strategy, settings: { ...settings, red_robot } }] : [];
      }),
    ),
  );
  const request: PollRequest = { plans, rivals, matches: MATCHES_A_RIVAL };
  return { checks, places, request };
}

/** One row's rates over its readings together, and the column that leads all others beyond luck. */
export function rowOf(points: (number[][] | null)[], columns: number) {
  if (points.includes(null)) return undefined;
  const together = Array.from({ length: columns }, (_, column) =>
    points.filter((_, at) => at % columns === column).flatMap((it) => it ?? []),
  );
  const beats = (one: number[][], other: number[][]) => core.difference(one, other)?.verdict === 'better';
  return {
    rates: together.map((it) => core.rateOf(it).rate),
    leader: together.findIndex((one) => together.every((other) => other === one || beats(one, other))),
    /** Whether some other column clearly beats this one. */
    isBeaten: (column: number) => together.some((other) => beats(other, together[column] ?? [])),
  };
}
