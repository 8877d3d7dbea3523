import {
  core,
  type Rivals,
  type RobotRef,
  type Seeds,
  type Settings,
  type StrategyFile,
} from '../../base/core';
import { nameOf, type Text, t } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { changedParams, paramValue } from '../../base/ui/params';
import { inFull, robotName } from '../robots';
import { alone, type Conditions, openRuleOf, robotNumbers, ruleOptions } from './conditions';
import { listed, rivalName, rivalsInWords, rulesInWords } from './words';

/** All that a result was measured with. */
export type Basis = {
  game: string;
  /** Red's robot is ours. There is none where each strategy drove its own. */
  settings: Settings;
  subject?: string;
  rivals?: Rivals;
  opponents?: StrategyFile[];
  /** Whether an unset open rule was played under each reading, rather than its default. */
  eachWay?: boolean;
  seeds?: Seeds;
  /** The version of the simulation. */
  model: number;
  partial?: boolean;
  more?: Line[];
};

export type Line = [title: string, words: string];

const MOST_NAMED = 3;

const TITLES = {
  strategy: { ja: '作戦', en: 'Strategy' },
  robot: { ja: '機体', en: 'Robot' },
  theirs: { ja: '相手の機体', en: 'Their robot' },
  rivals: { ja: 'ライバル', en: 'Rivals' },
  against: { ja: '相手', en: 'Against' },
  rules: { ja: 'ルール', en: 'Rules' },
  seeds: { ja: 'シード', en: 'Seeds' },
  model: { ja: 'シミュレーションの版', en: 'Simulation version' },
  state: { ja: '計算', en: 'Measuring' },
};

/** A robot's name, with each number in which it differs from the standard. */
export function robotInWords(game: string, robot: RobotRef): string {
  const file = inFull(robot);
  const used = robotNumbers(game).filter((it) => ![file.without].flat().includes(it.function ?? ''));
  const numbers = listed(changedParams(file, used));
  return robotName(robot) + (numbers && t({ ja: `（${numbers}）`, en: ` (${numbers})` }));
}

function opponentsInWords({ rivals, opponents = [] }: Basis): string {
  const [count, names] = [opponents.length, opponents.slice(0, MOST_NAMED).map((it) => nameOf(it))];
  const scouted = rivals && rivals.teams.length > 1 ? `: ${listed(rivals.teams.map(rivalName))}` : '';
  const named =
    listed(names) +
    (count > MOST_NAMED ? t({ ja: `など ${count} 作戦`, en: `… (${count} strategies)` }) : '');
  const robots = listed(
    [...new Set(opponents.flatMap(({ robot }) => (robot ? robotName(robot) : [])))].slice(0, MOST_NAMED),
  );
  return listed(
    [rivals ? rivalsInWords(rivals) + scouted : '', named + (robots && ` [${robots}]`)].filter(Boolean),
  );
}

/** The conditions in words, the same on screen, on paper, in a picture and in a CSV. */
export function linesOf(basis: Basis): Line[] {
  const { game, settings, subject, seeds, model, partial, eachWay = false, more = [] } = basis;
  const { red_robot, blue_robot } = settings;
  const lines: [Text, string | undefined | false][] = [
    [TITLES.strategy, subject],
    [TITLES.robot, red_robot && robotInWords(game, red_robot)],
    [TITLES.against, opponentsInWords(basis)],
    [TITLES.theirs, blue_robot && robotInWords(game, blue_robot)],
    [TITLES.rules, rulesInWords(game, settings, eachWay)],
    [
      TITLES.seeds,
      seeds && t({ ja: `${seeds.start}〜${seeds.end - 1}`, en: `${seeds.start} to ${seeds.end - 1}` }),
    ],
    [TITLES.model, String(model)],
    [TITLES.state, partial && t({ ja: '途中までの結果', en: 'partial' })],
  ];
  return [...lines.flatMap(([title, words]): Line[] => (words ? [[t(title), words]] : [])), ...more];
}

/** A table of the core's, with the conditions in every row. */
export function csvWith(csv: string, basis: Basis): string {
  const titled = linesOf(basis).map(
    ([title, words]): Line => [t({ ja: `条件: ${title}`, en: `Condition: ${title}` }), words],
  );
  return core.withColumns(csv, titled);
}

export function sameNumbers(game: string, one: RobotRef | undefined, other: RobotRef | undefined): boolean {
  const numbersOf = (robot?: RobotRef) => {
    const file = inFull(robot);
    return robotNumbers(game).map((it) => [paramValue(file, it)].flat().toSorted());
  };
  return sameJson(numbersOf(one), numbersOf(other));
}

/** What `now` has otherwise than the result had. */
export function differences({ game, settings, rivals, eachWay, model }: Basis, now: Conditions): Text[] {
  const rulesOf = ({ rules, variation }: Settings) => [
    ruleOptions(game).map((it) => paramValue(rules ?? {}, it)),
    eachWay && openRuleOf(game, rules)?.chosen,
    variation,
  ];
  const areOurs = [now.rivals, ...now.rivals.teams.map(alone)].some((it) => sameJson(it, rivals));
  const changes: [Text, unknown][] = [
    [TITLES.robot, settings.red_robot && !sameNumbers(game, settings.red_robot, now.robot)],
    [TITLES.rivals, rivals && !areOurs],
    [TITLES.theirs, settings.blue_robot && !sameNumbers(game, settings.blue_robot, now.their_robot)],
    [TITLES.rules, !sameJson(rulesOf(settings), rulesOf(now))],
    [TITLES.model, model !== core.version().model],
  ];
  return changes.flatMap(([title, differs]) => (differs ? [title] : []));
}
