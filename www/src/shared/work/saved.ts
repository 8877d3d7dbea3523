import { signal } from '@preact/signals';
import type { Problem } from '../../base/core';
import type { RecordHandle } from '../../base/storage/recordStore';

/** Why work stopped when its record refused a write. */
export const OVERTAKEN: Problem = {
  severity: 'warning',
  path: '',
  message: {
    ja: '別のタブがこのページの内容を保存したので、ここでは止めて、そちらを表示しています。',
    en: 'Another tab has saved work on this page, so this tab has stopped and shows that work.',
  },
};

/** The stored checkpoint of some long work, which never overwrites another tab's unseen. */
export class SavedWork<Kept> {
  /** Whether storage refused the last checkpoint, so that a reload would lose it. */
  readonly unsaved = signal(false);

  constructor(private readonly record: RecordHandle<Kept>) {}

  /** Hands `take` the stored checkpoint if it is news, unless this tab is busy or has unsaved work. */
  async recall(isBusy: () => boolean, take: (kept: Kept | undefined) => void): Promise<void> {
    const offer = (kept?: Kept) => {
      const isFree = !isBusy() && !this.unsaved.peek();
      if (isFree) take(kept);
      return isFree;
    };
    await this.record.recall(offer).catch(() => {});
  }

  /** False if another tab's work is in the way. What storage has refused stays in memory. */
  async store(kept: Kept): Promise<boolean> {
    const isWritten = await this.record.write(kept).catch(() => undefined);
    if (isWritten === false && !this.unsaved.peek()) return false;
    this.unsaved.value = !isWritten;
    return true;
  }

  /** False if another tab's work is in the way. What cannot be erased now is replaced by the next work. */
  erase(): Promise<boolean> {
    this.unsaved.value = false;
    return this.record.erase().catch(() => true);
  }
}
