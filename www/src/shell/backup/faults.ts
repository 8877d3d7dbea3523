import { refusal } from '../../base/core/problems';
import type { Text } from '../../base/i18n';
import type { Reading } from '../../base/storage/trouble';

export const MOST_MEGABYTES = 512;

const FAULTS = {
  foreign: {
    ja: 'これは Sakusen のバックアップではありません。「バックアップを保存」で作った .sakusen ファイルを選んでください。作戦や機体のファイルは、それぞれの画面で開けます。',
    en: 'This is not a Sakusen backup. Choose a .sakusen file that “Save a backup” made. A strategy’s or a robot’s file opens on its own screen.',
  },
  cut_off: {
    ja: 'バックアップが途中で切れています。ダウンロードやコピーが終わっていなかったようです。もう一度コピーしてください。',
    en: 'The backup is cut off, as if its download or copy did not finish. Copy it again.',
  },
  damaged: {
    ja: 'バックアップが壊れているか、書き換えられています。別のコピーを使うか、もう一度保存してください。',
    en: 'The backup is damaged, or has been changed. Use another copy, or save it again.',
  },
  too_large: {
    ja: `中身がバックアップの上限（${MOST_MEGABYTES} MB）を超えています。`,
    en: `The contents are over a backup’s limit of ${MOST_MEGABYTES} MB.`,
  },
  newer: {
    ja: 'このバックアップは新しい版の Sakusen で作られています。Sakusen を更新してから復元してください。',
    en: 'A newer Sakusen made this backup. Update Sakusen, then restore it.',
  },
} satisfies Record<string, Text>;

export const fault = (name: keyof typeof FAULTS) => refusal(FAULTS[name]);

/** A record of a backup, or else its fault thrown. */
export function whole<T extends object>(reading: Reading<T>): T {
  if (reading === 'newer') throw fault('newer');
  if (reading === 'damaged') throw fault('damaged');
  return reading;
}

/** Throws unless a backup has what it must. */
export function insist(holds: boolean): asserts holds {
  if (!holds) throw fault('damaged');
}
