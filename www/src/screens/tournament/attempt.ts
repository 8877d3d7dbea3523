import { problemsOf } from '../../base/core';
import type { Text } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { toast } from '../../base/ui/toast';
import type { Recorded, Undo } from './database';

/** Says that a change to the database was made and offers to undo it, or says why it was not. */
export async function attempt(change: Promise<Undo>, done: Text): Promise<boolean> {
  try {
    const undo = await change;
    offerUndo(done, () => void undo().catch(complain));
    return true;
  } catch (thrown) {
    complain(thrown);
    return false;
  }
}

/** Says how many games were stored with the players and offers to undo it, or says why none were. */
export async function announce(storing: Promise<Recorded | null>): Promise<void> {
  const recorded = await storing.catch(complain);
  if (!recorded) return;
  const [added, repeated] = [grouped(recorded.added), grouped(recorded.repeated)];
  const { undo } = recorded;
  if (!undo) {
    toast(
      { ja: 'この結果はすでに記録されています。', en: 'These games are stored already.' },
      { tone: 'warning' },
    );
    return;
  }
  const done =
    recorded.repeated === 0
      ? { ja: 'レーティングを名簿に記録しました。', en: 'The ratings are stored with the players.' }
      : {
          ja: `新しい ${added} 試合を名簿に記録しました。ほかの ${repeated} 試合は記録済みです。`,
          en: `The new games (${added}) are stored with the players. The others (${repeated}) were there already.`,
        };
  offerUndo(done, () => void undo().catch(complain));
}

export function offerUndo(done: Text, run: () => void): void {
  toast(done, { action: { label: { ja: '元に戻す', en: 'Undo' }, run } });
}

function complain(thrown: unknown): void {
  for (const { message } of problemsOf(thrown)) toast(message, { tone: 'warning' });
}
