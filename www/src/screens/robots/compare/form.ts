import { computed, signal } from '@preact/signals';
import type { RobotFile, RobotRef, StrategyFile } from '../../../base/core';
import { nameOf } from '../../../base/i18n';
import { preference } from '../../../base/storage/preference';
import { catalogue } from '../../../shared/game';
import { library, ownRobots } from '../../../shared/library';
import { errorsOf } from '../../../shared/models/check';
import { builtinGroup, toldApart } from '../../../shared/opponents/groups';
import { GROUPS, type Group, Opponents } from '../../../shared/opponents/opponents';
import { builtinRobots, designs, inFull, robotGroups, sameRobot } from '../../../shared/robots';
import { ownSettings } from '../../../shared/settings/remembered';
import { fetchRanking } from '../../../shared/trees/ranking';
import type { Pair, Trial } from './trial';

export const EFFORTS = {
  none: { matches: 0, words: { ja: '今ある作戦から選ぶ（速い）', en: 'Pick ready-made ones (quick)' } },
  usual: { matches: 100_000, words: { ja: '決定木も探す（数分）', en: 'Also search for trees (minutes)' } },
  long: { matches: 1_000_000, words: { ja: '10 倍じっくり探す', en: 'Search ten times as long' } },
};
export type Effort = keyof typeof EFFORTS;

export const effort = preference<Effort>('compare.effort', 'none', Object.keys(EFFORTS) as Effort[]);
export const opponents = new Opponents(preference<Group>('compare.opponents', 'standard', GROUPS));

/** Keys of the robot picker, so that a robot of the user's own follows its edits. */
const picked = signal<Pair<string | undefined>>([undefined, undefined]);

const options = () => robotGroups().flatMap((group) => group.options);

/** Until the user picks: their own two newest robots, and then built-in ones. */
export const robots = computed((): Pair<RobotRef | undefined> => {
  const spare = [
    ...ownRobots.entries.value
      .slice(0, 2)
      .map(({ file }) => file)
      .reverse(),
    ...builtinRobots().map(({ id }) => id),
  ];
  const [first, second] = picked.value.map((key) => options().find((it) => it.key === key)?.robot);
  const one = first ?? spare.find((it) => !sameRobot(it, second));
  return [one, second ?? spare.find((it) => !sameRobot(it, one))];
});

export function pickRobot(place: 0 | 1, robot: RobotRef | undefined): void {
  const keyOf = (wanted?: RobotRef) => options().find((it) => sameRobot(it.robot, wanted))?.key;
  const [one, other] = robots.peek();
  const [stays, replaced] = place === 0 ? [other, one] : [one, other];
  // Picking the robot that is in the other place swaps the two.
  const rival = keyOf(sameRobot(robot, stays) ? replaced : stays);
  picked.value = place === 0 ? [keyOf(robot), rival] : [rival, keyOf(robot)];
}

/** Both in full, under names that tell them apart. */
function named([one, other]: Pair<RobotRef | undefined>): Pair<RobotFile> {
  const files: Pair<RobotFile> = [inFull(one), inFull(other)];
  if (nameOf(files[0]) !== nameOf(files[1])) return files;
  const lettered = (file: RobotFile, letter: string) => ({ ...file, name: `${nameOf(file)} ${letter}` });
  return [lettered(files[0], 'A'), lettered(files[1], 'B')];
}

/** The comparison as it is asked now. Throws a robot's problems. */
export function askedTrial(): Trial {
  return {
    game: catalogue.value.game,
    robots: named(robots.value),
    opponents: opponents.strategies.value,
    settings: { ...ownSettings.value, red_robot: undefined },
    searchMatches: EFFORTS[effort.value].matches,
  };
}

/** The user's strategies, the standard ones, and each design's tree, which covers robots that lack a function. */
export async function readyMade(): Promise<StrategyFile[]> {
  const own = library.entries.value.map(({ file }) => file).filter((file) => errorsOf(file).length === 0);
  const listed = [...own, ...builtinGroup('standard')];
  const ranking = designs.peek().length > 0 ? (await fetchRanking()).ranking : [];
  return toldApart([...listed, ...ranking.map(({ strategy }) => strategy)]);
}
