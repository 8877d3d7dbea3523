import { signal } from '@preact/signals';
import type { Text } from '../i18n';
import type { Tone } from './Notice';

type Toast = { text: Text; tone: Tone; action?: { label: Text; run: () => void } };

const MOST_SHOWN = 3;
const GLANCE_MS = 4000;
const TIME_TO_ACT_MS = 12_000;

export const toasts = signal<Toast[]>([]);

/** Modal dialogs, oldest first. Toasts show inside the last, as all else is inert behind it. */
export const openDialogs = signal<string[]>([]);

/** Shows a passing message. An error stays until it is dismissed. */
export function toast(text: Text, { tone = 'success', action }: Partial<Omit<Toast, 'text'>> = {}): void {
  const added = { text, tone, action };
  toasts.value = [...toasts.peek().filter((other) => other.text.en !== text.en), added].slice(-MOST_SHOWN);
  if (tone === 'error') return;
  setTimeout(() => dismiss(added), action || tone === 'warning' ? TIME_TO_ACT_MS : GLANCE_MS);
}

export function dismiss(gone: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== gone);
}
