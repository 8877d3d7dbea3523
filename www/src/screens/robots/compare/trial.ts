import {
  core,
  type EvaluationRequest,
  type Lang,
  type Results,
  type RobotFile,
  type SearchRequest,
  type Seeds,
  type Settings,
  type StrategyFile,
  type Text,
} from '../../../base/core';
import { nameOf } from '../../../base/i18n';

export type Pair<T> = [T, T];

/** Two robots, each to be given the strategy that suits it. */
export type Trial = {
  game: string;
  robots: Pair<RobotFile>;
  opponents: StrategyFile[];
  /** The rules and the opponents' robot. */
  settings: Settings;
  /** The budget of each tree search; with 0 there is none. */
  searchMatches: number;
};

export type Tree = { strategy: StrategyFile; mean: number };

/** Both robots under one choice of settings. The second candidate has the difference. */
export type Bout = { strategies: Pair<StrategyFile>; results: Results; csv: Record<Lang, string> };

/** Who plays the matches. Each call rejects once the work is called off. */
export type Players = {
  mean(request: EvaluationRequest): Promise<number>;
  measure(request: EvaluationRequest): Promise<Omit<Bout, 'strategies'>>;
  search(request: SearchRequest): Promise<Tree>;
};

/** Searches for each robot. Their spread shows how much is the luck of the search. */
export const SEARCHES = 3;

/** The seeds of Evaluate, so that it shows the same figures. */
export const MEASURING_SEEDS: Seeds = { start: 0, end: 200 };

/** Strategies are picked on other seeds, or the luckiest one's luck would be measured too. */
const FIRST_PICKING_SEED = 20_000;

/** The matches of each strategy in each round of picking, and how many go through. */
const ROUNDS = [
  { matches: 40, kept: 16 },
  { matches: 200, kept: 4 },
  { matches: 1200, kept: 1 },
];

export const both = <T, U>([one, other]: Pair<T>, make: (it: T, index: number) => U): Pair<U> => [
  make(one, 0),
  make(other, 1),
];

const settingsFor = (red_robot: RobotFile, { settings }: Trial): Settings => ({ ...settings, red_robot });

/** Both robots get the same budget and the same seeds. */
export async function growTrees(trial: Trial, players: Players): Promise<Pair<Tree[]>> {
  const { game, opponents, robots, searchMatches: matches } = trial;
  const grow = async (robot: RobotFile, seed: number): Promise<Tree> => {
    const settings = settingsFor(robot, trial);
    const { strategy, mean } = await players.search({
      search: 'tree',
      game,
      opponents,
      settings,
      matches,
      seed,
    });
    const name = {
      ja: `${nameOf(robot, 'ja')} の決定木 ${seed + 1}`,
      en: `Tree ${seed + 1} for ${nameOf(robot, 'en')}`,
    };
    return { strategy: { ...strategy, name }, mean };
  };
  const seeds = [...Array(matches > 0 ? SEARCHES : 0).keys()];
  return Promise.all(both(robots, (robot) => Promise.all(seeds.map((seed) => grow(robot, seed)))));
}

async function pick(pool: StrategyFile[], robot: RobotFile, trial: Trial, players: Players) {
  const [{ opponents }, settings] = [trial, settingsFor(robot, trial)];
  let [left, start] = [pool, FIRST_PICKING_SEED];
  for (const { matches, kept } of ROUNDS) {
    const seeds = { start, end: start + Math.ceil(matches / opponents.length) };
    const scored = await Promise.all(
      left.map(async (strategy) => ({
        strategy,
        mean: await players.mean({
          candidates: [{ strategy, settings }],
          opponents,
          seeds,
          against_all: true,
        }),
      })),
    );
    left = scored
      .toSorted((a, b) => b.mean - a.mean)
      .slice(0, kept)
      .map(({ strategy }) => strategy);
    start = seeds.end;
  }
  const [best] = left;
  if (!best) throw new Error('there is no strategy to pick');
  return { ...best, robot };
}

/** Gives each robot the best of `pool`, and measures both. `condition` joins their names in the CSV. */
export async function hold(
  trial: Trial,
  pool: StrategyFile[],
  players: Players,
  condition?: Text,
): Promise<Bout> {
  const { robots, opponents } = trial;
  const strategies = await Promise.all(both(robots, (robot) => pick(pool, robot, trial, players)));
  const candidates = both(strategies, (strategy) => {
    const words = (lang: Lang) =>
      [nameOf(strategy.robot, lang), nameOf(strategy, lang), condition?.[lang]].filter(Boolean).join(' / ');
    return {
      strategy,
      settings: settingsFor(strategy.robot, trial),
      name: { ja: words('ja'), en: words('en') },
    };
  });
  const measured = await players.measure({
    candidates,
    opponents,
    seeds: MEASURING_SEEDS,
    against_all: true,
  });
  return { strategies, ...measured };
}

/** About how many matches `hold` plays. */
export function matchesToHold({ opponents }: Trial, pool: number): number {
  const entrants = [pool, ...ROUNDS.map(({ kept }) => kept)];
  const picking = ROUNDS.map(
    ({ matches }, round) =>
      Math.min(pool, entrants[round] ?? 0) * Math.ceil(matches / opponents.length) * opponents.length,
  );
  return 2 * picking.reduce((sum, it) => sum + it, opponents.length * MEASURING_SEEDS.end);
}

/** The same trial with one assumption changed. `option` is the rule that it reads another way. */
export type Variant = { name: Text; trial: Trial; option?: string };

export function underOtherReadings(trial: Trial): Variant[] {
  return core
    .otherReadings(trial.game, trial.settings)
    .map(({ name, option, settings }) => ({ name, option, trial: { ...trial, settings } }));
}
