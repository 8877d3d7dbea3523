import type { RobotRef } from '../../base/core';
import { t } from '../../base/i18n';
import { robotGroups, robotName, sameRobot } from '.';

type Props = {
  label: string;
  value: RobotRef | undefined;
  /** What it means to choose no robot, where that is allowed. */
  none?: string;
  onChange: (robot: RobotRef | undefined) => void;
};

/** The option of a robot that is on no list, such as one from a file. */
const UNLISTED = 'custom';

/** Picks one of the user's robots, a built-in type or a design. */
export function RobotSelect({ label, value, none, onChange }: Props) {
  const groups = robotGroups();
  const options = groups.flatMap((group) => group.options);
  const listed = options.find(({ robot }) => sameRobot(robot, value))?.key;
  const current = value === undefined ? '' : (listed ?? UNLISTED);

  function choose(menu: HTMLSelectElement) {
    const key = menu.value;
    // A choice may yet be refused or called off.
    menu.value = current;
    onChange(key === UNLISTED ? value : options.find((option) => option.key === key)?.robot);
  }

  return (
    <select aria-label={label} value={current} onChange={(event) => choose(event.currentTarget)}>
      {none !== undefined && <option value="">{none}</option>}
      {value !== undefined && !listed && (
        <option value={UNLISTED}>
          {unlistedName(
            value,
            options.map(({ name }) => name),
          )}
        </option>
      )}
      {groups.map(({ title, options }) => (
        <optgroup key={title} label={title}>
          {options.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** A strategy keeps its own copy of a robot, which the user's robot may since have left behind. */
function unlistedName(robot: RobotRef, listed: string[]): string {
  if (typeof robot === 'string') return robot;
  const name = robotName(robot);
  return listed.includes(name) ? t({ ja: `${name}（別の数値）`, en: `${name} (other numbers)` }) : name;
}
