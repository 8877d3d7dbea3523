import { type Document, type Settings, type Side, type StrategyFile, small } from '../core';
import { refusal } from '../core/problems';

export const ROBOT_KEY = { red: 'red_robot', blue: 'blue_robot' } as const satisfies Record<Side, string>;

type FileOf<Kind> = Extract<Document, { kind: Kind }>['file'];

const KINDS = {
  strategy: { ja: '作戦', en: 'a strategy' },
  robot: { ja: '機体', en: 'a robot' },
  rules: { ja: 'ルール', en: 'rules' },
};

/** The file in `document`, if it is of this kind. Throws its problems. */
export function fileOf<Kind extends Document['kind']>(kind: Kind, document: Document): FileOf<Kind> {
  if (document.kind === kind) return document.file as FileOf<Kind>;
  const [found, wanted] = [KINDS[document.kind], KINDS[kind]];
  throw refusal({
    ja: `これは${found.ja}のファイルです。ここには${wanted.ja}のファイルが必要です。`,
    en: `This file holds ${found.en}, and one with ${wanted.en} is needed here.`,
  });
}

/** Settings from storage or from a form, if a match of `game` can use them. Throws their problems. */
export function checkedSettings(game: string, settings: unknown): Settings {
  const idle: StrategyFile = { format: 'sakusen-strategy', version: 1, game, blocks: [] };
  return small.checkMatch({ red: idle, blue: idle, seed: 0, settings }).settings;
}

/** The same settings with each robot on the other side. */
export function withSidesSwapped({ red_robot, blue_robot, ...rest }: Settings): Settings {
  return { ...rest, red_robot: blue_robot, blue_robot: red_robot };
}
