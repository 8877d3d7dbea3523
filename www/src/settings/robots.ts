import { core, type RobotFile, type RobotRef } from '../core';
import { t, userText } from '../i18n';
import { builtins, catalogue } from '../shell/game';

export const ADJUSTED = { ja: '調整した機体', en: 'Adjusted robot' };

export function builtinRobots(): { id: string; file: RobotFile }[] {
  return builtins.value.flatMap(({ id, document }) =>
    document.kind === 'robot' ? [{ id, file: document.file }] : [],
  );
}

/** Every number of `robot`. No robot means the game's default one. Throws its problems. */
export function inFull(robot: RobotRef | undefined): RobotFile {
  const { game } = catalogue.value;
  return core.robotInFull(game, robot ?? { format: 'sakusen-robot', version: 1, game });
}

/** What to call a robot. Never empty. */
export function robotName(robot: RobotRef | undefined): string {
  if (robot === undefined) return t({ ja: '標準機', en: 'Standard robot' });
  const { name } = typeof robot === 'string' ? inFull(robot) : robot;
  return userText(name).trim() || t({ ja: '名前のない機体', en: 'Untitled robot' });
}

/** A design to show as an example, or nothing in a game without designs. */
export function exampleDesign(): string {
  const signed = catalogue.value.robot.filter(({ sign }) => sign);
  const changes = signed.map((param, index) => {
    // A different option under each sign, since nothing can be both dropped and improved.
    const option = 'options' in param ? param.options[index + 1] : undefined;
    return option ? param.sign + t({ ja: option.label.ja, en: option.name }) : '';
  });
  return changes.join(' ');
}
