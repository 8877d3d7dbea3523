import {
  type Catalogue,
  type Rivals,
  type RobotRef,
  type RulesFile,
  type Settings,
  type Side,
  type StrategyFile,
  small,
} from '../../base/core';
import { refusal } from '../../base/core/problems';
import { isRecord } from '../../base/json';
import { catalogues } from '../game';
import { isName } from '../library/records';
import { STANDARD } from '../robots';

/** What a team plays under. It belongs to us and them, never to red and blue. */
export type Conditions = {
  game: string;
  /** Our robot; until one is entered, the standard one stands in. */
  robot?: RobotRef;
  rivals: Rivals;
  rules?: RulesFile;
  /** What an opponent drives whose strategy names no robot. */
  their_robot?: RobotRef;
  /** In place of every robot's own. */
  variation?: number;
};

export const ROBOT_KEY = { red: 'red_robot', blue: 'blue_robot' } as const satisfies Record<Side, string>;

export const plainConditions = (game: string): Conditions => ({ game, rivals: { teams: [] } });

function catalogueOf(game: string): Catalogue | undefined {
  return catalogues.peek().find((it) => it.game === game);
}

export const ruleOptions = (game: string) => catalogueOf(game)?.rules ?? [];
export const robotNumbers = (game: string) => catalogueOf(game)?.robot ?? [];

/** The game with robots is the one with rivals too. */
export const hasRobots = (game: string) => robotNumbers(game).length > 0;

/** The rule that nobody can read for sure yet, and the reading that `rules` spell out. */
export function openRuleOf(game: string, rules: RulesFile | undefined) {
  const rule = ruleOptions(game).find(({ open }) => open);
  if (rule?.kind !== 'choice') return undefined;
  return { rule, chosen: rule.options.find(({ name }) => name === rules?.[rule.name]) };
}

/** The settings in which we are `side`, whatever robot our strategy was made for. */
export function settingsOf({ game, robot, rules, variation }: Conditions, side: Side = 'red'): Settings {
  return {
    ...(hasRobots(game) && { [ROBOT_KEY[side]]: robot ?? STANDARD }),
    ...(rules && { rules }),
    ...(variation !== undefined && { variation }),
  };
}

/** A copy of `file` that names `robot`, if there is one: for an opponent, or for what leaves the app. */
export function driving(file: StrategyFile, robot: RobotRef | undefined): StrategyFile {
  return robot ? { ...file, robot } : file;
}

/** Settings from outside, if a match of `game` can use them. Throws their problems. */
export function checkedSettings(game: string, settings: unknown): Settings {
  const idle: StrategyFile = { format: 'sakusen-strategy', version: 1, game, blocks: [] };
  return small.checkMatch({ red: idle, blue: idle, seed: 0, settings }).settings;
}

/** Conditions from storage, a link or a file. Throws their problems. */
export function checkedConditions(stored: unknown): Conditions {
  const { game, robot, rivals, rules, their_robot, variation } = Object(stored);
  const settings = checkedSettings(game, { red_robot: robot, blue_robot: their_robot, rules, variation });
  if (!areRivals(rivals)) throw refusal({ ja: 'ライバルを読めません。', en: 'The rivals cannot be read.' });
  const { red_robot, blue_robot, ...shared } = settings;
  return { game, robot: red_robot, rivals, their_robot: blue_robot, ...shared };
}

/** The outline only, since the first screen lacks the part of the core that checks the rest. */
function areRivals(stored: unknown): stored is Rivals {
  const { teams, others = 0 } = Object(stored);
  const isTeam = (team: unknown) =>
    isRecord(team) && isName(team.name) && [team.has ?? [], team.lacks ?? []].every(Array.isArray);
  return typeof others === 'number' && Array.isArray(teams) && teams.every(isTeam);
}

/** One of the teams that the user has scouted, as the only one to meet. */
export function alone({ weight: _, half: __, ...team }: Rivals['teams'][number]): Rivals {
  return { others: 0, teams: [team] };
}
