import { core, type Document, type MatchRequest, type RobotRef, type Side } from '../core';
import { refusal } from '../core/problems';

/** Everything about a match but its strategies and its seed. What is left out takes its default. */
export type Settings = MatchRequest['settings'];

export const ROBOT_KEY = { red: 'red_robot', blue: 'blue_robot' } as const satisfies Record<Side, string>;

type FileOf<Kind> = Extract<Document, { kind: Kind }>['file'];

const KINDS = {
  strategy: { ja: '作戦', en: 'a strategy' },
  robot: { ja: '機体', en: 'a robot' },
  rules: { ja: 'ルール', en: 'rules' },
};

const UNREADABLE = refusal({ ja: '試合の設定を読み取れません。', en: 'The match settings cannot be read.' });

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The file in `document`, if it is of this kind. Throws its problems. */
export function fileOf<Kind extends Document['kind']>(kind: Kind, document: Document): FileOf<Kind> {
  if (document.kind === kind) return document.file as FileOf<Kind>;
  const [found, wanted] = [KINDS[document.kind], KINDS[kind]];
  throw refusal({
    ja: `これは${found.ja}のファイルです。ここには${wanted.ja}のファイルが必要です。`,
    en: `This file holds ${found.en}, and one with ${wanted.en} is needed here.`,
  });
}

/** JSON from outside the app, as the core reads it. Throws its problems. */
export function checkedFile<Kind extends Document['kind']>(kind: Kind, json: unknown): FileOf<Kind> {
  return fileOf(kind, core.readFile(new TextEncoder().encode(JSON.stringify(json ?? null))));
}

/** Settings for `game` from a link, from storage or from a form. Throws their problems. */
export function checkedSettings(game: string, json: unknown): Settings {
  if (!isRecord(json)) throw UNREADABLE;
  const settings: Settings = {};
  for (const [key, value] of Object.entries(json)) {
    if (value === undefined) continue;
    if (key === 'red_robot' || key === 'blue_robot') settings[key] = checkedRobot(game, value);
    else if (key === 'rules') settings.rules = checkedRules(game, value);
    else if (key === 'variation' && typeof value === 'number') settings.variation = value;
    else throw UNREADABLE;
  }
  return settings;
}

function checkedRobot(game: string, json: unknown): RobotRef {
  const robot = typeof json === 'string' ? json : checkedFile('robot', json);
  core.robotInFull(game, robot);
  return robot;
}

function checkedRules(game: string, json: unknown): Settings['rules'] {
  const rules = checkedFile('rules', json);
  if ((rules.game ?? game) === game) return rules;
  throw refusal({
    ja: 'これは別のゲームのルールです。画面の上でゲームを切り替えてから開いてください。',
    en: 'These rules are for another game. Switch games at the top of the page, then open them.',
  });
}

/** The same settings with each robot on the other side. */
export function withSidesSwapped({ red_robot, blue_robot, ...rest }: Settings): Settings {
  return { ...rest, red_robot: blue_robot, blue_robot: red_robot };
}
