import { type Settings, type Side, type StrategyFile, small } from '../../base/core';

export const ROBOT_KEY = { red: 'red_robot', blue: 'blue_robot' } as const satisfies Record<Side, string>;

/** Settings from storage or from a form, if a match of `game` can use them. Throws their problems. */
export function checkedSettings(game: string, settings: unknown): Settings {
  const idle: StrategyFile = { format: 'sakusen-strategy', version: 1, game, blocks: [] };
  return small.checkMatch({ red: idle, blue: idle, seed: 0, settings }).settings;
}

/** The same settings with each robot on the other side. */
export function withSidesSwapped({ red_robot, blue_robot, ...rest }: Settings): Settings {
  return { ...rest, red_robot: blue_robot, blue_robot: red_robot };
}
