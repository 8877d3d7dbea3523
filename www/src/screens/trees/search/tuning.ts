import type { Change, StrategyFile } from '../../../base/core';
import { nameOf } from '../../../base/i18n';
import { sameJson } from '../../../base/json';
import { href, navigate } from '../../../base/router';
import { toast } from '../../../base/ui/toast';
import { library } from '../../../shared/library';
import { editOpenStrategy } from '../../../shared/library/editing';

/** One change for each block, since its sentence shows all of its numbers. */
export function byBlock(changes: Change[]): Change[] {
  const block = ({ path }: Change) => /^.*(?:blocks|then|else)\[\d+\]/.exec(path)?.[0];
  return [...new Map(changes.map((change) => [block(change), change])).values()];
}

/** Whether the open strategy still has the blocks that were tuned, so that no later edit is lost. */
export function canApply(subject: StrategyFile): boolean {
  return sameJson(library.open.value.file.blocks, subject.blocks);
}

/** Gives the open strategy the tuned numbers, as an edit that can be undone. */
export function applyTuning({ blocks }: StrategyFile): void {
  editOpenStrategy({ ...library.open.peek().file, blocks });
  navigate(href('build'));
  toast({ ja: '調整した数を取り入れました', en: 'The tuned numbers are in' });
}

/** Opens the tuned strategy beside the one that it came from. */
export function keepTuning(subject: StrategyFile, { blocks }: StrategyFile): void {
  const name = { ja: `${nameOf(subject, 'ja')}・調整`, en: `${nameOf(subject, 'en')} (tuned)` };
  library.add({ ...subject, name, blocks });
  navigate(href('build'));
}
