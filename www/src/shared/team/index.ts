/** Our team: our robot, our rivals and our reading of the rules. Everything that plays uses it. */
import { computed } from '@preact/signals';
import type { RobotRef } from '../../base/core';
import { catalogue } from '../game';
import { library, ownRobots } from '../library';
import { robotProblems } from '../robots';
import type { Conditions } from './conditions';
import { isReference, parseStored, type RobotChoice, storedTeam, type Team, VERSION } from './stored';

const parsed = computed(() => parseStored(catalogue.value.game, storedTeam(catalogue.value.game).value));

/** The current game's. */
export const team = computed((): Team => parsed.value ?? { rivals: { teams: [] } });

/** Whether a new team stands in for a stored one that cannot be read. */
export const isTeamUnreadable = computed(() => parsed.value === null);

/** The robot as it is now; none if it has been deleted, or cannot be read. */
export function resolved(choice: RobotChoice | undefined): RobotRef | undefined {
  if (!isReference(choice)) return choice;
  const entry = ownRobots.entries.value.find(({ id }) => id === choice.own);
  if (!entry || robotProblems(entry.file).length > 0) return undefined;
  const { notes: _, ...robot } = entry.file;
  return robot;
}

const spelled = computed(() => {
  const { robot, rivals, rules, their_robot, variation } = team.value;
  const { game } = catalogue.value;
  return JSON.stringify({
    game,
    robot: resolved(robot),
    rivals,
    rules,
    their_robot: resolved(their_robot),
    variation,
  });
});

/** What we play under now. It stays the same object through edits that change none of it. */
export const ours = computed((): Conditions => JSON.parse(spelled.value));

export function changeTeam(change: Partial<Team>): void {
  const { game } = catalogue.peek();
  const stored = storedTeam(game);
  // The library tells the user about storage that refuses.
  if (isTeamUnreadable.peek())
    library.setAside({ from: 'settings', key: game, value: stored.peek() }).catch(() => {});
  stored.value = JSON.stringify({ version: VERSION, team: { ...team.peek(), ...change } });
}
