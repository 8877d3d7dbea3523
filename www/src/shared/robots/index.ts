import { computed } from '@preact/signals';
import { type Problem, problemsOf, type RobotFile, type RobotRef, small } from '../../base/core';
import { lang, nameOf, t } from '../../base/i18n';
import { paramValue } from '../../base/ui/params';
import { builtins, catalogue, catalogues } from '../game';
import { type OwnRobot, ownRobots } from '../library';
import { distinctNames } from '../library/labels';

export const STANDARD = 'robots/standard';

/** The standard robot first. */
export function builtinRobots(): { id: string; file: RobotFile }[] {
  return builtins.value
    .flatMap(({ id, document }) => (document.kind === 'robot' ? [{ id, file: document.file }] : []))
    .sort((a, b) => Number(b.id === STANDARD) - Number(a.id === STANDARD));
}

/** The current game's designs. */
export const designs = computed(() => small.designs(catalogue.value.game));

/** A robot file with its game spelled out. */
export function withGame(file: RobotFile): OwnRobot {
  return { ...file, game: file.game ?? catalogues.value[0]?.game ?? '' };
}

/** Whether two robots have one name and the same numbers, however their files spell them. */
export function sameRobot(a: RobotRef | undefined, b: RobotRef | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  const essence = (file: RobotFile) =>
    JSON.stringify([
      nameOf(file, 'ja'),
      nameOf(file, 'en'),
      catalogue.peek().robot.map((it) => paramValue(file, it)),
    ]);
  return essence(a) === essence(b);
}

type RobotOption = { key: string; name: string; robot: RobotRef };

/** Every robot that a picker offers: the user's own, the built-in types and the designs. */
export function robotGroups(): { title: string; options: RobotOption[] }[] {
  // In an order that edits do not change, so that two of one name keep their numbers.
  const own = ownRobots.entries.value.toSorted(
    (a, b) =>
      nameOf(a.file).localeCompare(nameOf(b.file), lang.value, { numeric: true }) || a.id.localeCompare(b.id),
  );
  const names = distinctNames(
    own.map(({ file }) => file),
    lang.value,
  );
  return [
    {
      title: t({ ja: '自分の機体', en: 'My robots' }),
      options: own.map(({ id, file }, index) => ({
        key: `own:${id}`,
        name: names[index] ?? '',
        robot: file,
      })),
    },
    {
      title: t({ ja: '機体の種類', en: 'Built-in types' }),
      options: builtinRobots().map(({ id, file }) => ({ key: id, name: nameOf(file), robot: id })),
    },
    {
      title: t({ ja: '設計', en: 'Designs' }),
      options: designs.value
        .filter(({ name }) => name !== STANDARD)
        .map(({ name, title }) => ({ key: name, name: t(title), robot: name })),
    },
  ].filter(({ options }) => options.length > 0);
}

/** Every number of `robot`. No robot means the game's default one. Throws its problems. */
export function inFull(robot: RobotRef | undefined): RobotFile {
  const { game } = catalogue.value;
  return small.robotInFull(game, robot ?? { format: 'sakusen-robot', version: 1, game });
}

/** What to call a robot. Never empty. */
export function robotName(robot: RobotRef | undefined): string {
  if (robot === undefined) return t({ ja: '標準機', en: 'Standard robot' });
  return nameOf({ ...(typeof robot === 'string' ? inFull(robot) : robot), format: 'sakusen-robot' });
}

/** What the core has against `file`. The form makes no such robot, but storage may hold anything. */
export function robotProblems(file: RobotFile): Problem[] {
  try {
    inFull(file);
    return [];
  } catch (thrown) {
    return problemsOf(thrown);
  }
}
