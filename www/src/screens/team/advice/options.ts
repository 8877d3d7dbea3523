/** The candidates of "What should we build?", as robots. */
import { core, type RobotFile } from '../../../base/core';
import { nameOf, type Text } from '../../../base/i18n';
import { sameJson } from '../../../base/json';
import { paramValue } from '../../../base/ui/params';
import { inFull } from '../../../shared/robots';
import { changeTeam, ours, resolved, team } from '../../../shared/team';
import type { Option } from '../../../shared/team/stored';
import { type Entered, entering, numbers } from '../measured';
import { has, mechanisms, withMechanism } from '../mechanisms';
import { measurementsOf, ourRobotId } from '../own';
import { kindOf, type Numeric } from '../typed';

/** Our robot, which every candidate is a change to. */
export function ourEntered(): Entered {
  const { notes: _, ...robot } = inFull(ours.value.robot ?? 'robots/standard');
  return { robot, measured: measurementsOf(ourRobotId()) };
}

/** The time of a mechanism's work, which is the number that its worth most depends on. */
export const timeOf = (mechanism: string) =>
  numbers().find((it) => it.function === mechanism && kindOf(it) === 'time');

/** What the user has chosen. At first: each mechanism that the robot lacks and a full hold, or else small steps. */
export function chosenOptions(): Option[] {
  const { robot } = ourEntered();
  const full = numbers().filter((it) => it.name === 'capacity' && paramValue(robot, it) !== it.max);
  const usual = [
    ...mechanisms().flatMap(({ name }): Option[] => (has(robot, name) ? [] : [{ gain: name }])),
    ...full.map(({ name, max }): Option => ({ change: name, typed: String(max) })),
  ];
  const options = team.value.options ?? (usual.length > 0 ? usual : [{ steps: true }]);
  const stands = (it: Option) =>
    'gain' in it ? !has(robot, it.gain) : !('robot' in it) || resolved(it.robot);
  return options.filter(stands);
}

export function addOption(option: Option): void {
  changeTeam({ options: [...chosenOptions().filter((it) => !sameJson(it, option)), option] });
}

/** Puts `next` in the place of `option`, or with none takes that out. */
export function replaceOption(option: Option, next?: Option): void {
  changeTeam({ options: chosenOptions().flatMap((it) => (sameJson(it, option) ? (next ?? []) : it)) });
}

/** Our robot with `typed` for one number. Throws what to write instead. */
export function changed(param: Numeric, typed: string): RobotFile {
  const base = ourEntered();
  const { robot } = entering(base, param, typed);
  // A spread that was typed here would change all the robot's other times too.
  return param.name === 'variation' ? robot : { ...robot, variation: base.robot.variation };
}

/** The robots that `option` stands for, each named for its change. */
function robotsOf(option: Option): RobotFile[] {
  const { robot } = ourEntered();
  if ('steps' in option) return core.singleChanges(ours.value.game, robot);
  if ('robot' in option) {
    const { notes: _, ...other } = inFull(resolved(option.robot));
    return [other];
  }
  if ('gain' in option) {
    const [label, time] = [mechanisms().find(({ name }) => name === option.gain)?.label, timeOf(option.gain)];
    const timed = time && option.typed ? changed(time, option.typed) : robot;
    const seconds = time && paramValue(timed, time);
    const name = label && {
      ja: `${label.ja}の機構（${seconds} 秒）`,
      en: `Adding ${label.en} (${seconds} s)`,
    };
    return name ? [{ ...withMechanism(timed, option.gain, true), name }] : [];
  }
  const param = numbers().find(({ name }) => name === option.change);
  if (!param || !option.typed) return [];
  const after = changed(param, option.typed);
  const amounts = `${paramValue(robot, param)} → ${paramValue(after, param)}`;
  const words = (lang: keyof Text) => `${param.label[lang]} ${amounts} ${param.unit?.[lang] ?? ''}`.trim();
  return [{ ...after, name: { ja: words('ja'), en: words('en') } }];
}

/** Our robot and then each candidate, under names that tell them apart. Throws a typed number's problems. */
export function candidates(options = chosenOptions()): RobotFile[] {
  const robots = [ourEntered().robot, ...options.flatMap(robotsOf)];
  return robots.map((robot, at) => {
    const isTaken = robots.slice(0, at).some((it) => nameOf(it, 'ja') === nameOf(robot, 'ja'));
    const numbered = (lang: keyof Text) => `${nameOf(robot, lang)} (${at + 1})`;
    return isTaken ? { ...robot, name: { ja: numbered('ja'), en: numbered('en') } } : robot;
  });
}
