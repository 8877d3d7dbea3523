import type { Choice, Param, RobotFile } from '../../base/core';
import type { Text } from '../../base/i18n';
import { paramValue } from '../../base/ui/params';
import { catalogue } from '../../shared/game';

const DOING: Record<string, Text> = {
  die: { ja: 'サイコロを回す', en: 'Turns the die' },
  herbicide: { ja: '除草剤を投げる', en: 'Throws herbicide' },
  weeds: { ja: '雑草を立てる', en: 'Stands weeds up' },
  removal: { ja: '相手の桜を除去する', en: 'Removes sakura' },
};

/** What a robot may have or lack, each with what it lets the robot do. */
export function mechanisms(): (Choice & { doing: Text })[] {
  const without = catalogue.value.robot.find(({ name }) => name === 'without');
  const options = without?.kind === 'set' ? without.options : [];
  return options.map((it) => ({ ...it, doing: DOING[it.name] ?? it.label }));
}

const membersOf = (robot: RobotFile, set: 'without' | 'boosted') => [robot[set] ?? []].flat().map(String);

export const has = (robot: RobotFile, mechanism: string) => !membersOf(robot, 'without').includes(mechanism);

/** Whether `param` is not a number of a mechanism that the robot lacks. */
export const uses = (robot: RobotFile, param: Param) => has(robot, param.function ?? '');

/** Nothing stays boosted that the robot lacks. */
export function withMechanism<Robot extends RobotFile>(
  robot: Robot,
  mechanism: string,
  isThere: boolean,
): Robot {
  const without = mechanisms()
    .map(({ name }) => name)
    .filter((name) => (name === mechanism ? !isThere : !has(robot, name)));
  const boosted = membersOf(robot, 'boosted').filter((name) => !without.includes(name));
  return { ...robot, without, ...(robot.boosted && { boosted }) };
}

/** The parameters that a robot's form has no field of its own for, with only the options that the robot has. */
export function otherChoices(robot: RobotFile): Param[] {
  return catalogue.value.robot.flatMap((param): Param[] => {
    if (param.kind === 'choice') return uses(robot, param) ? [param] : [];
    if (param.kind !== 'set' || param.sign !== '+') return [];
    const boosted = [paramValue(robot, param)].flat();
    return [
      { ...param, options: param.options.filter(({ name }) => has(robot, name) || boosted.includes(name)) },
    ];
  });
}
