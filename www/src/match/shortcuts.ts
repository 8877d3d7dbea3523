import type { Text } from '../i18n';
import type { Shown, Viewer } from './viewer';

export type Shortcut = {
  /** `KeyboardEvent.key`, in lower case for a letter, after `Shift+` for an arrow. */
  keys: string[];
  label: Text;
  run: (viewer: Viewer, shown: Shown) => void;
};

const SKIP_MS = 5000;

export const SHORTCUTS = {
  toggle: {
    keys: ['Space', 'k'],
    label: { ja: '再生・一時停止', en: 'Play or pause' },
    run: ({ playback }) => playback.toggle(),
  },
  previousDecision: {
    keys: ['ArrowLeft'],
    label: { ja: '前の判断', en: 'Previous decision' },
    run: ({ playback }, { decisionTimes }) => playback.step(decisionTimes, -1),
  },
  nextDecision: {
    keys: ['ArrowRight'],
    label: { ja: '次の判断', en: 'Next decision' },
    run: ({ playback }, { decisionTimes }) => playback.step(decisionTimes, 1),
  },
  previousKeyEvent: {
    keys: ['Shift+ArrowLeft'],
    label: { ja: '前の見どころ', en: 'Previous key event' },
    run: ({ playback }, { keyTimes }) => playback.step(keyTimes, -1),
  },
  nextKeyEvent: {
    keys: ['Shift+ArrowRight'],
    label: { ja: '次の見どころ', en: 'Next key event' },
    run: ({ playback }, { keyTimes }) => playback.step(keyTimes, 1),
  },
  back: {
    keys: ['j'],
    label: { ja: '5 秒戻る', en: 'Back 5 s' },
    run: ({ playback }) => playback.seek(playback.position - SKIP_MS),
  },
  forward: {
    keys: ['l'],
    label: { ja: '5 秒進む', en: 'Forward 5 s' },
    run: ({ playback }) => playback.seek(playback.position + SKIP_MS),
  },
  start: {
    keys: ['Home'],
    label: { ja: '最初へ', en: 'To the start' },
    run: ({ playback }) => playback.stopAt(0),
  },
  end: {
    keys: ['End'],
    label: { ja: '最後へ', en: 'To the end' },
    run: ({ playback }, { summary }) => playback.stopAt(summary.duration_ms),
  },
  slower: {
    keys: ['-'],
    label: { ja: '遅くする', en: 'Slower' },
    run: ({ playback }) => playback.changeSpeed(-1),
  },
  faster: {
    keys: ['+'],
    label: { ja: '速くする', en: 'Faster' },
    run: ({ playback }) => playback.changeSpeed(1),
  },
  otherSide: {
    keys: ['b'],
    label: { ja: '赤と青のブロックを切り替える', en: 'Show the other side’s blocks' },
    run: ({ studied }) => {
      studied.value = studied.peek() === 'red' ? 'blue' : 'red';
    },
  },
} satisfies Record<string, Shortcut>;

type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The shortcut for a key, if it has one. Keys with Ctrl, Alt or ⌘ are the browser's. */
export function shortcutFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyPress): Shortcut | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const plain = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  const name = shiftKey && key.length > 1 ? `Shift+${key}` : plain;
  return Object.values<Shortcut>(SHORTCUTS).find(({ keys }) => keys.includes(name));
}

/** A key as it is printed on a keyboard. */
export function keyCap(key: string): string {
  if (key.length === 1) return key.toUpperCase();
  return key.replace('ArrowLeft', '←').replace('ArrowRight', '→').replace('+', ' + ');
}
