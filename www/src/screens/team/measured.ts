/** How what was measured, and the guesses at the rest, become a robot's numbers. */
import type { RobotFile } from '../../base/core';
import { refusal } from '../../base/core/problems';
import { isDefault, paramValue, withParam } from '../../base/ui/params';
import { catalogue } from '../../shared/game';
import type { Measurements } from '../../shared/team/stored';
import { isNumeric, kindOf, type Numeric, readTyped } from './typed';

export type Entered<Robot extends RobotFile = RobotFile> = { robot: Robot; measured: Measurements };

export const UNMEASURED: Measurements = { sources: {} };

/** The seconds in which the standard robot reaches its top speed, and so any whose acceleration is a guess. */
const RISE = 2 / 3;

export const numbers = () => catalogue.value.robot.filter(isNumeric);
const named = (name: string) => numbers().find((it) => it.name === name) as Numeric;

/** What was typed for a number, while the robot still has it. One that came in a file counts as measured. */
export function sourceOf({ robot, measured }: Entered, param: Numeric): { typed?: string; isGuess: boolean } {
  const [value, source] = [paramValue(robot, param), measured.sources[param.name]];
  if (source?.value === value) return { typed: source.typed, isGuess: source.typed === undefined };
  return isDefault(param, value) ? { isGuess: true } : { typed: String(value), isGuess: false };
}

/** With `typed` for one number, or with none a guess again. Throws what to write instead. */
export function entering<Robot extends RobotFile>(
  before: Entered<Robot>,
  param: Numeric,
  typed: string,
): Entered<Robot> {
  let after = typed.trim() ? withTyped(before, param, typed.trim()) : guessing(before, param);
  const run = sourceOf(after, named('speed')).typed;
  if (param.name === 'acceleration' && run) after = withTyped(after, named('speed'), run);
  if (param.name === 'speed' && !run && sourceOf(after, named('acceleration')).isGuess)
    after = guessing(after, named('acceleration'));
  return withSpread(after);
}

/** With every guessed speed and time as in a robot that is `pace` times as fast as the standard. */
export function pacing<Robot extends RobotFile>(before: Entered<Robot>, pace: number): Entered<Robot> {
  const follows = (param: Numeric) =>
    param.name === 'acceleration'
      ? sourceOf(before, named('speed')).isGuess
      : ['time', 'speed'].includes(kindOf(param));
  return numbers()
    .filter((param) => follows(param) && sourceOf(before, param).isGuess)
    .reduce<Entered<Robot>>(guessing, { ...before, measured: { ...before.measured, pace } });
}

/** The measurements of a robot whose every number is a guess, such as a built-in one. */
export function allGuessed(robot: RobotFile): Measurements {
  return {
    sources: Object.fromEntries(numbers().map((it) => [it.name, { value: Number(paramValue(robot, it)) }])),
  };
}

/** The spread of each time that was measured more than once. */
export function spreadsOf(entered: Entered): Map<string, number> {
  const spreads = numbers().flatMap((param): [string, number][] => {
    const { typed } = sourceOf(entered, param);
    try {
      const spread = typed && readTyped(param, typed).spread;
      return typeof spread === 'number' ? [[param.name, spread]] : [];
    } catch {
      return [];
    }
  });
  return new Map(spreads);
}

function withTyped<Robot extends RobotFile>(
  before: Entered<Robot>,
  param: Numeric,
  typed: string,
): Entered<Robot> {
  const { value, metres } = readTyped(param, typed);
  if (metres === undefined) return setting(before, param, within(param, value), typed);
  // A run goes from rest to rest, so it takes distance ÷ speed + speed ÷ acceleration.
  const acceleration = named('acceleration');
  if (sourceOf(before, acceleration).isGuess) {
    const rise = Math.min(RISE, value / 2);
    const top = within(param, metres / (value - rise));
    return setting(setting(before, acceleration, top / rise), param, top, typed);
  }
  const rate = Number(paramValue(before.robot, acceleration));
  const slack = (rate * value) ** 2 - 4 * rate * metres;
  if (slack >= 0) return setting(before, param, within(param, (rate * value - Math.sqrt(slack)) / 2), typed);
  throw refusal({
    ja: `加速度 ${rate} m/s² では、${metres} m をその時間で走れません`,
    en: `At ${rate} m/s² it cannot run ${metres} m in that time`,
  });
}

function within({ min, max, kind }: Numeric, value: number): number {
  if (value >= min && value <= max && (kind === 'number' || Number.isInteger(value))) return value;
  throw refusal({
    ja: `${min}〜${max} の${kind === 'integer' ? '整数' : '範囲'}にしてください`,
    en: `It must be a ${kind === 'integer' ? 'whole ' : ''}number from ${min} to ${max}`,
  });
}

function guessing<Robot extends RobotFile>(before: Entered<Robot>, param: Numeric): Entered<Robot> {
  const { pace = 1 } = before.measured;
  const factor = kindOf(param) === 'time' ? 1 / pace : param.function === 'drive' ? pace : 1;
  return setting(before, param, Math.round(param.default * factor * 100) / 100);
}

/** A robot has one variation for all its times, so a guessed one is the mean of their spreads. */
function withSpread<Robot extends RobotFile>(before: Entered<Robot>): Entered<Robot> {
  const [variation, spreads] = [named('variation'), [...spreadsOf(before).values()]];
  if (!sourceOf(before, variation).isGuess) return before;
  const mean = spreads.reduce((sum, it) => sum + it, 0) / spreads.length;
  if (spreads.length > 0) return setting(before, variation, Math.round(mean * 100) / 100);
  return guessing(before, variation);
}

function setting<Robot extends RobotFile>(
  { robot, measured }: Entered<Robot>,
  param: Numeric,
  exact: number,
  typed?: string,
): Entered<Robot> {
  const value = Math.min(Math.max(Math.round(exact * 1000) / 1000, param.min), param.max);
  const sources = { ...measured.sources, [param.name]: { value, typed } };
  return { robot: withParam(robot, param.name, value), measured: { ...measured, sources } };
}
