import { computed, type Signal, signal } from '@preact/signals';
import { type EvaluationRequest, type Problem, problemsOf, type StrategyFile } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { tabMemory } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { library } from '../../shared/library';
import { chosenStrategy, isChoice, type StrategyChoice } from '../../shared/library/choice';
import { readStrategy } from '../../shared/library/files';
import { isDraft } from '../../shared/library/records';
import { errorsOf } from '../../shared/models/check';
import { type BuiltinGroup, builtinGroup, toldApart } from '../../shared/opponents/groups';
import { ownSettings } from '../../shared/settings/remembered';

export const MOST_SEEDS = 1_000_000;

/** Where the opponents come from, besides any files. */
export type Source = BuiltinGroup | 'library' | 'files';

const SOURCES: Source[] = ['top8', 'presets', 'standard', 'library', 'files'];

/** A file or a strategy that cannot be an opponent. */
export type Refused = { name: string; problems: Problem[] };

/** What to evaluate, and against whom. A reload finds it again. */
export class Setup {
  readonly choice: Signal<StrategyChoice>;
  readonly source: Signal<Source>;
  readonly files: Signal<StrategyFile[]>;
  readonly seeds: Signal<number>;
  /** The files of the last lot that could not be read. */
  readonly unread = signal<Refused[]>([]);

  readonly subject = computed(() => withoutLayout(chosenStrategy(this.choice.value)));

  /** The user's own strategies, if they are the opponents, in an order that edits do not change. */
  readonly #own = computed(() => {
    const entries = this.source.value === 'library' ? library.entries.value : [];
    const files = entries.toSorted((a, b) => a.id.localeCompare(b.id)).map(({ file }) => file);
    return files.map((file) => ({ file, problems: errorsOf(file) }));
  });

  /** Those of them that have errors, and are therefore left out. */
  readonly drafts = computed((): Refused[] =>
    this.#own.value.flatMap(({ file, problems }) =>
      problems.length ? [{ name: nameOf(file), problems }] : [],
    ),
  );

  readonly #opponents = computed(() => {
    const source = this.source.value;
    const builtin = source === 'library' || source === 'files' ? [] : builtinGroup(source);
    const own = this.#own.value.flatMap(({ file, problems }) => (problems.length ? [] : [file]));
    return toldApart([...builtin, ...own, ...this.files.value]);
  });

  readonly request = computed(
    (): EvaluationRequest => ({
      candidates: [{ strategy: this.subject.value, settings: ownSettings.value }],
      opponents: this.#opponents.value,
      seeds: { start: 0, end: this.seeds.value },
    }),
  );

  constructor(private readonly game: string) {
    this.choice = tabMemory(`evaluate.${game}.choice`, (it) => (isChoice(it) ? it : { from: 'open' }));
    this.source = tabMemory(`evaluate.${game}.source`, (it) => SOURCES.find((one) => one === it) ?? 'top8');
    this.files = tabMemory(`evaluate.${game}.files`, (it) => (Array.isArray(it) ? it.filter(isDraft) : []));
    this.seeds = tabMemory(`evaluate.${game}.seeds`, (it) =>
      typeof it === 'number' && Number.isInteger(it) && it >= 1 && it <= MOST_SEEDS ? it : 100,
    );
  }

  /** Adds the files that are strategies of this game to the opponents, and names every other. */
  async addFiles(blobs: File[]): Promise<void> {
    const [read, unread]: [StrategyFile[], Refused[]] = [[], []];
    for (const blob of blobs) {
      try {
        read.push(await readStrategy(blob, this.game));
      } catch (thrown) {
        unread.push({ name: blob.name, problems: problemsOf(thrown) });
      }
    }
    const byText = new Map([...this.files.peek(), ...read].map((file) => [JSON.stringify(file), file]));
    this.unread.value = unread;
    this.files.value = [...byText.values()];
  }

  removeFile(file: StrategyFile): void {
    this.files.value = this.files.peek().filter((other) => other !== file);
  }
}
