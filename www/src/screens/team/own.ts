import { batch } from '@preact/signals';
import type { RobotRef } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { lang, nameOf } from '../../base/i18n';
import { stemOf } from '../../base/ui/files';
import { changedParams, paramWords } from '../../base/ui/params';
import { catalogue } from '../../shared/game';
import { blankRobot, type OwnRobot, ownRobots } from '../../shared/library';
import type { Collection } from '../../shared/library/collection';
import { readDocument } from '../../shared/library/files';
import { freeName } from '../../shared/library/labels';
import { lastReceived } from '../../shared/links/received';
import { inFull, sameRobot, withGame } from '../../shared/robots';
import { changeTeam, ours, team } from '../../shared/team';
import { isReference, type Measurements, type RobotChoice } from '../../shared/team/stored';
import { allGuessed, type Entered, UNMEASURED } from './measured';

export const ROBOTS: Collection<OwnRobot> = {
  library: ownRobots,
  blank: blankRobot,
  about(file) {
    const count = changedParams(file, catalogue.value.robot).length;
    return { ja: `標準機との違い ${count} か所`, en: `${count} changed from the standard` }[lang.value];
  },
  outline: (file) => catalogue.value.robot.map((param) => ({ depth: 0, text: paramWords(file, param) })),
  words: {
    title: { ja: '保存した機体', en: 'Saved robots' },
    newOne: { ja: '新しい機体', en: 'New robot' },
    empty: {
      ja: 'まだ何もありません。数値をひとつ変えると、自分の機体としてここに保存されます。',
      en: 'Nothing here yet. Change one number, and the robot is saved here as your own.',
    },
    noSuchName: { ja: 'その名前の機体はありません。', en: 'No robot has that name.' },
    keptHere: {
      ja: '機体はこのブラウザの中だけに保存されます。ときどきバックアップを保存しておきましょう。',
      en: 'Robots are kept in this browser only. Save a backup now and then.',
    },
    sameAsNow: { ja: '数値は、いまと同じです。', en: 'The numbers are the same as now.' },
  },
};

/** The robot that a link last opened. */
export const received = lastReceived('robot');

/** The id of our robot, if it is one of the user's own that is still there. */
export function ourRobotId(): string | undefined {
  const { robot } = team.value;
  return isReference(robot) && ours.value.robot ? robot.own : undefined;
}

export const measurementsOf = (id: string | undefined) => team.value.measured?.[id ?? ''] ?? UNMEASURED;

/** The robot in the form. */
export function openEntered(): Entered<OwnRobot> {
  const { id, file } = ownRobots.open.value;
  return { robot: file, measured: measurementsOf(id) };
}

/** Saves an edit of the open robot. A team that has none yet takes it, unless it came by a link. */
export function editRobot({ robot, measured }: Entered<OwnRobot>): void {
  const { id } = ownRobots.open.peek();
  batch(() => {
    ownRobots.edit(robot);
    changeTeam({ measured: { ...team.peek().measured, [id]: measured } });
    if (!ours.peek().robot && received.peek()?.id !== id) changeTeam({ robot: { own: id } });
  });
}

/** Stores the open robot, and gives the reference to it. */
export function keepOpenRobot(): { own: string } {
  const { id, file } = ownRobots.open.peek();
  if (ownRobots.status.peek() === 'untouched') ownRobots.edit(file);
  return { own: id };
}

/** A robot that a picker gave, as a team holds it. */
export function choiceOf(robot: RobotRef): RobotChoice {
  const entries = ownRobots.entries.peek();
  const entry =
    entries.find(({ file }) => file === robot) ?? entries.find(({ file }) => sameRobot(file, robot));
  return entry ? { own: entry.id } : robot;
}

/** Makes `robot` ours: the user's own that is the same, or else a new one. */
export function adoptRobot(robot: RobotRef, measured?: Measurements): void {
  const { notes: _, ...builtIn } = inFull(robot);
  const file = withGame(typeof robot === 'string' ? builtIn : robot);
  const found = choiceOf(file);
  const own = isReference(found) ? found.own : ownRobots.insert(file);
  const sources = measured ?? (typeof robot === 'string' ? allGuessed(file) : UNMEASURED);
  batch(() => {
    changeTeam({ robot: { own }, measured: { [own]: sources, ...team.peek().measured } });
    ownRobots.select(own);
  });
}

/** Opens our robot in the form. One that the first version stored as a copy becomes a reference. */
export function openOurRobot(): void {
  const { robot } = team.peek();
  if (isReference(robot)) {
    if (ours.peek().robot) ownRobots.select(robot.own);
  } else if (robot) adoptRobot(robot);
}

/** Opens a copy of the open robot, to try other numbers on. */
export function copyOpenRobot(): void {
  const { robot, measured } = openEntered();
  const name = { ja: `${nameOf(robot)}・改`, en: `${nameOf(robot)} (new version)` }[lang.peek()];
  const taken = ownRobots.entries.peek().map((entry) => nameOf(entry.file));
  ownRobots.add({ ...robot, name: freeName(name, taken) });
  changeTeam({ measured: { ...team.peek().measured, [ownRobots.open.peek().id]: measured } });
}

/** Opens a robot file as a new one of the user's own. If it throws its problems, nothing has changed. */
export async function openRobot(file: File): Promise<void> {
  const robot = withGame(fileOf('robot', await readDocument(file)));
  ownRobots.add({ ...robot, name: robot.name || stemOf(file.name) });
}
