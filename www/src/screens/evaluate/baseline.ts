import { batch, computed, signal } from '@preact/signals';
import { core, type StrategyFile } from '../../base/core';
import { withoutLayout } from '../../shared/blocks/layout';
import { library } from '../../shared/library';
import { chosenStrategy, type StrategyChoice } from '../../shared/library/choice';
import type { Earlier } from '../../shared/library/records';
import { errorsOf } from '../../shared/models/check';

/** What the user asked to compare with. `updated` tells an earlier version. */
type BaselineChoice = StrategyChoice | { from: 'earlier'; updated: number } | { from: 'nothing' };

/** The strategy that the subject is compared with. */
export class Baseline {
  /** The subject's earlier versions that can play and that differ from it, the newest first. */
  readonly versions = signal<Earlier[]>([]);
  readonly #picked = signal<BaselineChoice | null>(null);
  #id: string | undefined;
  #lookups = 0;

  /** What the user picked, or else the latest of those versions. */
  readonly choice = computed((): BaselineChoice => {
    const picked = this.#picked.value;
    const isGone = picked?.from === 'earlier' && !this.#version(picked.updated);
    if (picked && !isGone) return picked;
    const [latest] = this.versions.value;
    return latest ? { from: 'earlier', updated: latest.updated } : { from: 'nothing' };
  });

  /** The other strategy, where there is one. */
  readonly file = computed((): StrategyFile | null => {
    const choice = this.choice.value;
    if (choice.from === 'nothing') return null;
    const file = choice.from === 'earlier' ? this.#version(choice.updated)?.file : chosenStrategy(choice);
    return file ? withoutLayout(file) : null;
  });

  pick(choice: BaselineChoice): void {
    this.#picked.value = choice;
  }

  /** Looks up the earlier versions of `subject`, which was chosen by `choice`. */
  async follow(choice: StrategyChoice, subject: StrategyFile): Promise<void> {
    const id = choice.from === 'open' ? library.open.peek().id : 'id' in choice ? choice.id : undefined;
    const lookup = ++this.#lookups;
    const earlier = id === undefined || choice.from === 'preset' ? [] : await library.earlier(id);
    if (lookup !== this.#lookups) return;
    const differs = ({ file }: { file: StrategyFile }) => !core.areSame(file, subject);
    const versions = earlier.filter(differs).filter(({ file }) => errorsOf(file).length === 0);
    batch(() => {
      if (id !== this.#id && this.#picked.peek()?.from === 'earlier') this.#picked.value = null;
      this.#id = id;
      this.versions.value = versions;
    });
  }

  #version(updated: number): Earlier | undefined {
    return this.versions.value.find((version) => version.updated === updated);
  }
}
