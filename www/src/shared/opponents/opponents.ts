import { batch, computed, type Signal, signal } from '@preact/signals';
import type { StrategyFile } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { catalogue } from '../game';
import { library } from '../library';
import { chosenStrategy, type StrategyChoice } from '../library/choice';
import { type Refused, readStrategies } from '../library/files';
import { errorsOf } from '../models/check';
import { builtinIds, toldApart } from './groups';

/** Those that need no list of their own, and so can be remembered as one word. */
export const GROUPS = ['top8', 'presets', 'standard', 'library'] as const;

export type Group = (typeof GROUPS)[number] | 'picked';

/** Whom to play: a group, or strategies that were picked one by one. */
export class Opponents {
  /** The files of the last lot that could not be read. */
  readonly unread = signal<Refused[]>([]);

  readonly #checked = computed(() =>
    this.#members().map((choice) => {
      const file = chosenStrategy(choice);
      return { file, problems: choice.from === 'preset' ? [] : errorsOf(file) };
    }),
  );

  /** Those that can play, under names that tell them apart. */
  readonly strategies = computed((): StrategyFile[] =>
    toldApart(this.#checked.value.flatMap(({ file, problems }) => (problems.length > 0 ? [] : file))),
  );

  /** Those that have errors, and are therefore left out. */
  readonly drafts = computed((): Refused[] =>
    this.#checked.value.flatMap(({ file, problems }) =>
      problems.length > 0 ? { name: nameOf(file), problems } : [],
    ),
  );

  constructor(
    readonly group: Signal<Group>,
    readonly picked: Signal<StrategyChoice[]> = signal([]),
  ) {}

  /** Adds the files that are strategies of this game to the present opponents, and names every other. */
  async addFiles(files: File[]): Promise<void> {
    const { read, refused } = await readStrategies(files, catalogue.peek().game);
    batch(() => {
      this.unread.value = refused;
      if (read.length === 0) return;
      this.picked.value = this.#members();
      this.group.value = 'picked';
      for (const { strategy } of read) this.tick({ from: 'file', file: strategy }, true);
    });
  }

  tick(choice: StrategyChoice, on: boolean): void {
    const others = this.picked.peek().filter((other) => !sameJson(other, choice));
    this.picked.value = on ? [...others, choice] : others;
  }

  #members(): StrategyChoice[] {
    const group = this.group.value;
    if (group === 'library') return ownChoices();
    if (group !== 'picked') return builtinIds(group).map((id) => ({ from: 'preset', id }));
    const isHere = (id: string) => library.entries.value.some((entry) => entry.id === id);
    return this.picked.value.filter((choice) => choice.from !== 'library' || isHere(choice.id));
  }
}

/** The user's own strategies, in an order that edits do not change. */
export function ownChoices(): StrategyChoice[] {
  const ids = library.entries.value.map(({ id }) => id).sort((a, b) => a.localeCompare(b));
  return ids.map((id) => ({ from: 'library', id }));
}
