import { signal } from '@preact/signals';
import { type Problem, problemsOf } from '../../base/core';
import { download } from '../../base/ui/files';
import { type Backup, makeBackup, type Restored, restoreBackup } from './backup';

export type Result =
  | { kind: 'saved'; held: Backup['held']; size: number }
  | { kind: 'unsaved'; problems: Problem[] }
  | { kind: 'restored'; name: string; restored: Restored }
  | { kind: 'refused'; name: string; problems: Problem[] };

/** The work outlives its dialog, which finds the result when it is opened again. */
export const busy = signal<'saving' | 'restoring' | null>(null);
export const result = signal<Result | null>(null);

export function save(): Promise<void> {
  return work('saving', async () => {
    try {
      const { file, made, held } = await makeBackup();
      download(file, `sakusen-backup-${dayOf(made)}`, 'sakusen');
      return { kind: 'saved', held, size: file.size };
    } catch (thrown) {
      return { kind: 'unsaved', problems: problemsOf(thrown) };
    }
  });
}

export function restore(file: File): Promise<void> {
  return work('restoring', async () => {
    try {
      return { kind: 'restored', name: file.name, restored: await restoreBackup(file) };
    } catch (thrown) {
      return { kind: 'refused', name: file.name, problems: problemsOf(thrown) };
    }
  });
}

async function work(kind: 'saving' | 'restoring', run: () => Promise<Result>): Promise<void> {
  if (busy.peek()) return;
  busy.value = kind;
  result.value = null;
  result.value = await run();
  busy.value = null;
}

/** By the user's own calendar, in the order that sorts. */
function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
