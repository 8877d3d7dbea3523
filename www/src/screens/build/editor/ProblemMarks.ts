import type * as Blockly from 'blockly/core';
import type { Lang, Problem } from '../../../base/core';
import { blockAt, type Paths } from './save';

/** The ⚠ on each block that has problems, and the red edge of one that has an error. */
export class ProblemMarks {
  private problems: readonly Problem[] = [];
  private marked: Blockly.BlockSvg[] = [];

  constructor(private readonly lang: Lang) {}

  /** Marks the blocks for `problems`, or for the last ones again. */
  put(paths: Paths, problems = this.problems) {
    const byBlock = new Map<Blockly.BlockSvg, Problem[]>();
    for (const problem of problems) {
      const block = blockAt(paths, problem.path) as Blockly.BlockSvg | undefined;
      if (block) byBlock.set(block, [...(byBlock.get(block) ?? []), problem]);
    }
    for (const block of new Set([...this.marked, ...byBlock.keys()])) {
      if (block.isDeadOrDying()) continue;
      const own = byBlock.get(block) ?? [];
      const hasError = own.some(({ severity }) => severity === 'error');
      block.setWarningText([...new Set(own.map(({ message }) => message[this.lang]))].join('\n') || null);
      block.getSvgRoot().classList.toggle('has-error', hasError);
    }
    this.problems = problems;
    this.marked = [...byBlock.keys()];
  }
}
