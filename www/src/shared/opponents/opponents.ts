import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Rivals, Settings, StrategyFile } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { catalogue } from '../game';
import { library } from '../library';
import { chosenStrategy, type StrategyChoice } from '../library/choice';
import { type Refused, readStrategies } from '../library/files';
import { errorsOf } from '../models/check';
import { ours } from '../team';
import { alone, type Conditions, driving, hasRobots } from '../team/conditions';
import { builtinIds, toldApart } from './groups';

export const STRATEGY_GROUPS = ['top8', 'presets', 'standard', 'library', 'picked'] as const;

/** `rival:0` is the first of the teams that the user has scouted. */
export type Group = (typeof STRATEGY_GROUPS)[number] | 'rivals' | `rival:${number}`;

export const usualGroup = (game: string): Group => (hasRobots(game) ? 'rivals' : 'top8');

/** Whether something stored is a group of `game`. */
export function isGroup(game: string, stored: unknown): stored is Group {
  return (
    STRATEGY_GROUPS.some((it) => it === stored) || (hasRobots(game) && /^rival(s|:\d+)$/.test(String(stored)))
  );
}

/** Whom to play: our rivals or one of them, a group, or strategies that were picked one by one. */
export class Opponents {
  /** The files of the last lot that could not be read. */
  readonly unread = signal<Refused[]>([]);

  /** The rivals that are met, if any are. */
  readonly rivals = computed((): Rivals | undefined => {
    const [group, { rivals }] = [this.group.value, this.conditions.value];
    if (!group.startsWith('rival')) return undefined;
    const one = rivals.teams[Number(group.split(':')[1])];
    return one ? alone(one) : rivals;
  });

  /** Those that have errors, and are therefore left out. */
  readonly drafts = computed((): Refused[] =>
    this.#checked(this.conditions.value).flatMap(({ file, problems }) =>
      problems.length > 0 ? { name: nameOf(file), problems } : [],
    ),
  );

  constructor(
    readonly group: Signal<Group>,
    readonly picked: Signal<StrategyChoice[]> = signal([]),
    readonly conditions: ReadonlySignal<Conditions> = ours,
  ) {}

  /** Its part of a request that is played under `settings`: all that can play, told apart by name. */
  under(settings: Settings): { opponents: StrategyFile[]; rivals?: Rivals } {
    const { their_robot } = this.conditions.value;
    const playable = this.#checked(settings).flatMap(({ file, problems }) =>
      problems.length > 0 ? [] : driving(file, file.robot ?? their_robot),
    );
    return { opponents: toldApart(playable), rivals: this.rivals.value };
  }

  /** Adds the files that are strategies of this game to the present opponents, and names every other. */
  async addFiles(files: File[]): Promise<void> {
    const { read, refused } = await readStrategies(files, catalogue.peek().game);
    batch(() => {
      this.unread.value = refused;
      if (read.length === 0) return;
      this.picked.value = this.#members(this.conditions.peek());
      this.group.value = 'picked';
      for (const { strategy } of read) this.tick({ from: 'file', file: strategy }, true);
    });
  }

  tick(choice: StrategyChoice, on: boolean): void {
    const others = this.picked.peek().filter((other) => !sameJson(other, choice));
    this.picked.value = on ? [...others, choice] : others;
  }

  #checked(settings: Settings) {
    return this.#members(settings).map((choice) => {
      const file = chosenStrategy(choice);
      return { file, problems: choice.from === 'preset' ? [] : errorsOf(file) };
    });
  }

  #members(settings: Settings): StrategyChoice[] {
    const group = this.group.value;
    if (group === 'library') return ownChoices();
    if (group === 'top8' || group === 'presets' || group === 'standard')
      return builtinIds(group, settings).map((id) => ({ from: 'preset', id }));
    const isHere = (id: string) => library.entries.value.some((entry) => entry.id === id);
    return group === 'picked' ? this.picked.value.filter((it) => it.from !== 'library' || isHere(it.id)) : [];
  }
}

/** The user's own strategies, in an order that edits do not change. */
export function ownChoices(): StrategyChoice[] {
  const ids = library.entries.value.map(({ id }) => id).sort((a, b) => a.localeCompare(b));
  return ids.map((id) => ({ from: 'library', id }));
}
