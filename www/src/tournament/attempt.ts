import { problemsOf } from '../core';
import type { Text } from '../i18n';
import { toast } from '../ui/toast';
import type { Undo } from './database';

/** Says that a change to the database was made and offers to undo it, or says why it was not. */
export async function attempt(change: Promise<Undo>, done: Text): Promise<boolean> {
  try {
    const undo = await change;
    toast(done, {
      action: { label: { ja: '元に戻す', en: 'Undo' }, run: () => void undo().catch(complain) },
    });
    return true;
  } catch (thrown) {
    complain(thrown);
    return false;
  }
}

function complain(thrown: unknown): void {
  for (const { message } of problemsOf(thrown)) toast(message, { tone: 'warning' });
}
