import type { Signal } from '@preact/signals';
import type { RobotRef } from '../../base/core';
import { isRecord } from '../../base/json';
import { sharedPreference } from '../../base/storage/preference';
import { type Conditions, checkedConditions, checkedSettings } from './conditions';

export const VERSION = 2;

/** One of the user's robots by its id, which follows its edits; or any other robot. */
export type RobotChoice = { own: string } | RobotRef;

/** Where a robot's numbers come from. One holds while the robot has its `value`; without `typed` it is a guess. */
export type Measurements = { pace?: number; sources: Record<string, { value: number; typed?: string }> };

/** Something that the team could build: a mechanism, another number, another robot, or each small step. */
export type Option =
  | { gain: string; typed?: string }
  | { change: string; typed: string }
  | { robot: RobotChoice }
  | { steps: true };

/** Our team in one game, as it is stored. */
export type Team = Omit<Conditions, 'game' | 'robot' | 'their_robot'> & {
  robot?: RobotChoice;
  their_robot?: RobotChoice;
  /** By the robot's id. */
  measured?: Record<string, Measurements>;
  options?: Option[];
};

const storedByGame = new Map<string, Signal<string>>();

/** A game's team as it is stored. Tabs share it, or one would save over another's. */
export function storedTeam(game: string): Signal<string> {
  const text = storedByGame.get(game) ?? sharedPreference(`settings.${game}`);
  storedByGame.set(game, text);
  return text;
}

export function isReference(robot: unknown): robot is { own: string } {
  return typeof Object(robot).own === 'string';
}

/** The team in `text`, or null if it is damaged or from a later version. */
export function parseStored(game: string, text: string): Team | null {
  try {
    const { version, settings, team } = text ? JSON.parse(text) : { version: 1, settings: {}, team: null };
    if (version === 1) {
      const { red_robot, blue_robot, rules, variation } = checkedSettings(game, settings);
      return { robot: red_robot, rivals: { teams: [] }, their_robot: blue_robot, rules, variation };
    }
    const [robot, their_robot] = [team.robot, team.their_robot].map((it) => (isReference(it) ? null : it));
    checkedConditions({ ...team, game, robot, their_robot });
    const isWhole =
      Object.values(team.measured ?? {}).every(areMeasurements) && (team.options ?? []).every(isOption);
    return version === VERSION && isWhole ? team : null;
  } catch {
    return null;
  }
}

export function areMeasurements(stored: unknown): stored is Measurements {
  const { pace = 1, sources } = Object(stored);
  const isSource = (it: unknown) => isRecord(it) && typeof (it.typed ?? '') === 'string';
  return pace > 0 && isRecord(sources) && Object.values(sources).every(isSource);
}

function isOption(stored: unknown): boolean {
  const { gain, change, typed = '', robot, steps } = Object(stored);
  return typeof typed === 'string' && (typeof (gain ?? change) === 'string' || Boolean(robot ?? steps));
}
