import { computed, signal } from '@preact/signals';
import { preference } from '../storage/preference';

type Theme = 'light' | 'dark';

const darkSystem = globalThis.matchMedia?.('(prefers-color-scheme: dark)');
const systemTheme = signal<Theme>(darkSystem?.matches ? 'dark' : 'light');
darkSystem?.addEventListener('change', ({ matches }) => {
  systemTheme.value = matches ? 'dark' : 'light';
});

export const themeChoice = preference<Theme | 'system'>('theme', 'system', ['system', 'light', 'dark']);

/** The theme on screen. */
export const theme = computed(() => (themeChoice.value === 'system' ? systemTheme.value : themeChoice.value));
