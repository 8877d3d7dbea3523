import { effect, untracked } from '@preact/signals';
import { core, type Problem, problemsOf, type RobotFile, type RobotRef } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { lang, nameOf } from '../../base/i18n';
import { stemOf } from '../../base/ui/files';
import { changedParams, paramValue, paramWords, withParam } from '../../base/ui/params';
import { catalogue } from '../../shared/game';
import { blankRobot, type OwnRobot, ownRobots } from '../../shared/library';
import type { Collection } from '../../shared/library/collection';
import { readDocument } from '../../shared/library/files';
import { freeName } from '../../shared/library/labels';
import { inFull, sameRobot, withGame } from '../../shared/robots';
import { ownSettings, rememberSettings } from '../../shared/settings/remembered';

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

/** Saves an edit of the open robot. A function that was just put in one set leaves the other. */
export function editRobot(edited: OwnRobot): void {
  const { robot: params } = catalogue.peek();
  const before = ownRobots.open.peek().file;
  let file = edited;
  for (const param of params) {
    const other = params.find(({ name }) => name === param.apart_from);
    if (!other) continue;
    const members = (of: OwnRobot, set: typeof param) => [paramValue(of, set)].flat().map(String);
    const isNew = members(edited, param).some((it) => !members(before, param).includes(it));
    const [stays, yields] = isNew ? [param, other] : [other, param];
    const left = members(edited, yields).filter((it) => !members(edited, stays).includes(it));
    if (left.length < members(edited, yields).length) file = withParam(file, yields.name, left);
  }
  ownRobots.edit(file);
}

export function newRobot(): void {
  const taken = ownRobots.entries.peek().map((entry) => nameOf(entry.file));
  ownRobots.add({ ...blankRobot(), name: freeName(ROBOTS.words.newOne[lang.peek()], taken) });
}

/** Opens a copy of `robot` as a new one of the user's own. */
export function copyRobot(robot: RobotRef): void {
  const { notes: _, ...file } = withGame(inFull(robot));
  const name = { ja: `${nameOf(file)}・改`, en: `${nameOf(file)} (my version)` }[lang.peek()];
  const taken = ownRobots.entries.peek().map((entry) => nameOf(entry.file));
  ownRobots.add({ ...file, name: freeName(name, taken) });
}

/** Opens a robot file as a new one of the user's own. If it throws its problems, nothing has changed. */
export async function openRobot(file: File): Promise<void> {
  const robot = withGame(fileOf('robot', await readDocument(file)));
  ownRobots.add({ ...robot, name: robot.name || stemOf(file.name) });
}

/** What the core has against `file`. The form makes no such robot, but storage may hold anything. */
export function problemsWith(file: RobotFile): Problem[] {
  try {
    core.writeFile({ kind: 'robot', file });
    return [];
  } catch (thrown) {
    return problemsOf(thrown);
  }
}

/** Keeps a robot that was chosen for a side in step with its edits, until the result is called. */
export function followEdits(): () => void {
  const known = new Map<string, OwnRobot>();
  return effect(() => {
    for (const { id, file } of [...ownRobots.entries.value, ownRobots.open.value]) {
      const was = known.get(id);
      known.set(id, file);
      if (was && was !== file) untracked(() => replaceChosen(was, file));
    }
  });
}

function replaceChosen(was: OwnRobot, now: OwnRobot): void {
  for (const key of ['red_robot', 'blue_robot'] as const) {
    const settings = ownSettings.value;
    if (sameRobot(settings[key], was) && problemsWith(now).length === 0) {
      rememberSettings({ ...settings, [key]: now });
    }
  }
}
