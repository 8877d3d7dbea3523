import { SHORTCUTS } from '../../shared/shortcuts';
import type { Shown, Viewer } from './viewer';

const SKIP_MS = 5000;

export type Command = keyof typeof SHORTCUTS;

export const COMMANDS: Record<Command, (viewer: Viewer, shown: Shown) => void> = {
  toggle: ({ playback }) => playback.toggle(),
  previousDecision: ({ playback }, { decisionTimes }) => playback.step(decisionTimes, -1),
  nextDecision: ({ playback }, { decisionTimes }) => playback.step(decisionTimes, 1),
  previousKeyEvent: ({ playback }, { keyTimes }) => playback.step(keyTimes, -1),
  nextKeyEvent: ({ playback }, { keyTimes }) => playback.step(keyTimes, 1),
  back: ({ playback }) => playback.seek(playback.position - SKIP_MS),
  forward: ({ playback }) => playback.seek(playback.position + SKIP_MS),
  start: ({ playback }) => playback.stopAt(0),
  end: ({ playback }, { summary }) => playback.stopAt(summary.duration_ms),
  slower: ({ playback }) => playback.changeSpeed(-1),
  faster: ({ playback }) => playback.changeSpeed(1),
  otherSide: ({ studied }) => {
    studied.value = studied.peek() === 'red' ? 'blue' : 'red';
  },
};

type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The command of a key, if it has one. Keys with Ctrl, Alt or ⌘ are the browser's. */
export function commandFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyPress): Command | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const plain = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  const name = shiftKey && key.length > 1 ? `Shift+${key}` : plain;
  return (Object.keys(SHORTCUTS) as Command[]).find((command) => SHORTCUTS[command].keys.includes(name));
}
