import type { RobotFile } from '../../../base/core';
import { nameOf } from '../../../base/i18n';
import type { Pair } from './trial';

/** The titles of a table's two columns of robots. */
export function RobotTitles({ robots }: { robots: Pair<RobotFile> }) {
  return (
    <>
      {robots.map((robot, place) => (
        <th key={place} scope="col">
          {nameOf(robot)}
        </th>
      ))}
    </>
  );
}
