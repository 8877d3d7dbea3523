/** The keys of the Match screen, which Help lists too. */

import type { Text } from '../../base/i18n';

type Shortcut = {
  /** `KeyboardEvent.key`, in lower case for a letter, after `Shift+` for an arrow. */
  keys: string[];
  label: Text;
};

export const SHORTCUTS = {
  toggle: {
    keys: ['Space', 'k'],
    label: { ja: '再生・一時停止', en: 'Play or pause' },
  },
  previousDecision: {
    keys: ['ArrowLeft'],
    label: { ja: '前の判断', en: 'Previous decision' },
  },
  nextDecision: {
    keys: ['ArrowRight'],
    label: { ja: '次の判断', en: 'Next decision' },
  },
  previousKeyEvent: {
    keys: ['Shift+ArrowLeft'],
    label: { ja: '前の見どころ', en: 'Previous key event' },
  },
  nextKeyEvent: {
    keys: ['Shift+ArrowRight'],
    label: { ja: '次の見どころ', en: 'Next key event' },
  },
  back: {
    keys: ['j'],
    label: { ja: '5 秒戻る', en: 'Back 5 s' },
  },
  forward: {
    keys: ['l'],
    label: { ja: '5 秒進む', en: 'Forward 5 s' },
  },
  start: {
    keys: ['Home'],
    label: { ja: '最初へ', en: 'To the start' },
  },
  end: {
    keys: ['End'],
    label: { ja: '最後へ', en: 'To the end' },
  },
  slower: {
    keys: ['-'],
    label: { ja: '遅くする', en: 'Slower' },
  },
  faster: {
    keys: ['+'],
    label: { ja: '速くする', en: 'Faster' },
  },
  otherSide: {
    keys: ['b'],
    label: { ja: '赤と青のブロックを切り替える', en: 'Show the other side’s blocks' },
  },
} satisfies Record<string, Shortcut>;

/** A key as it is printed on a keyboard. */
export function keyCap(key: string): string {
  if (key.length === 1) return key.toUpperCase();
  return key.replace('ArrowLeft', '←').replace('ArrowRight', '→').replace('+', ' + ');
}
