/** A team, a robot or a finding as it goes to a teammate. */
import { core, type RobotFile, small } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { refusal } from '../../base/core/problems';
import { parseJson } from '../../base/json';
import { FAULTS, linkTo, readLink, refuseAny } from '../../shared/links/link';
import { MAX_TEXT_BYTES } from '../../shared/links/token';
import { withGame } from '../../shared/robots';
import { changeTeam, ours } from '../../shared/team';
import { type Conditions, checkedConditions } from '../../shared/team/conditions';
import { areMeasurements, type Measurements } from '../../shared/team/stored';
import { checkedFinding, type Finding } from './advice/finding';
import { adoptRobot, measurementsOf, ourRobotId } from './own';

const HEADER = { format: 'sakusen-team', version: 1 };

export type SharedTeam = Conditions & { measured?: Measurements };

/** What a link to this screen holds. */
export type Arrival = {
  game: string;
  model: number;
  robot?: RobotFile;
  team?: SharedTeam;
  finding?: Finding;
};

function ourTeam(): SharedTeam {
  const id = ourRobotId();
  return { ...ours.peek(), measured: id ? measurementsOf(id) : undefined };
}

export const teamLink = () => linkTo('team', { team: ourTeam() });
export const teamFile = () => `${JSON.stringify({ ...HEADER, ...ourTeam() }, null, 2)}\n`;

/** Throws its problems. */
function checkedTeam(stored: unknown): SharedTeam {
  const { game, robot, rivals, rules, their_robot, variation, measured, ...unknown } = Object(stored);
  refuseAny(unknown);
  const conditions = checkedConditions({ game, robot, rivals, rules, their_robot, variation });
  if (measured !== undefined && !areMeasurements(measured)) throw refusal(FAULTS.damaged);
  return { ...conditions, rivals: core.readRivals(JSON.stringify(rivals)), measured };
}

/** Throws if the file is too large. */
export async function textOf(file: File): Promise<string> {
  if (file.size <= MAX_TEXT_BYTES) return file.text();
  throw refusal({
    ja: 'ファイルが大きすぎます（上限は 5 MB）。',
    en: 'The file is larger than the limit of 5 MB.',
  });
}

/** Throws its problems. */
export function readTeamFile(text: string): SharedTeam {
  const { format, version, ...team } = Object(parseJson(text));
  if (format !== HEADER.format)
    throw refusal({ ja: 'チームのファイルではありません。', en: 'This is not a team’s file.' });
  if (version === HEADER.version) return checkedTeam(team);
  throw refusal({
    ja: '別の版の Sakusen で作られたファイルです。',
    en: 'Another version of Sakusen made this file.',
  });
}

/** Throws the link's problems. */
export function readArrival(token: string): Promise<Arrival> {
  return readLink(token, ({ robot, team, finding, ...unknown }) => {
    refuseAny(unknown);
    if (robot !== undefined) {
      const file = fileOf('robot', small.readText(JSON.stringify(robot)));
      return { game: withGame(file).game, robot: file };
    }
    if (finding !== undefined) {
      const checked = checkedFinding(finding);
      return { game: checked.basis.game, finding: checked };
    }
    if (team === undefined) throw refusal(FAULTS.damaged);
    const checked = checkedTeam(team);
    return { game: checked.game, team: checked };
  });
}

/** Makes a teammate's team ours. The robot that we had stays among the saved ones. */
export function adoptTeam({ robot, measured, rivals, rules, their_robot, variation }: SharedTeam): void {
  changeTeam({ robot: undefined, rivals, rules, their_robot, variation });
  if (robot) adoptRobot(robot, measured);
}
