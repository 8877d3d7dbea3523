import { computed, type Signal } from '@preact/signals';
import type { Settings } from '../core';
import { catalogue } from '../shell/game';
import { preference } from '../shell/preference';
import { checkedSettings } from './settings';

const VERSION = 1;

const storedByGame = new Map<string, Signal<string>>();

function stored(): Signal<string> {
  const { game } = catalogue.value;
  const text = storedByGame.get(game) ?? preference<string>(`settings.${game}`, '');
  storedByGame.set(game, text);
  return text;
}

/** The settings in `text`, or null if it is damaged or from a later version. */
export function parseStored(game: string, text: string): Settings | null {
  if (text === '') return {};
  try {
    const { version, settings }: Record<string, unknown> = JSON.parse(text);
    return version === VERSION ? checkedSettings(game, settings) : null;
  } catch {
    return null;
  }
}

const parsed = computed(() => parseStored(catalogue.value.game, stored().value));

/** The user's own settings for the current game. Every screen that plays matches shares them. */
export const ownSettings = computed((): Settings => parsed.value ?? {});

/** Whether the defaults stand in for stored settings that cannot be read. */
export const ownSettingsUnreadable = computed(() => parsed.value === null);

export function rememberSettings(settings: Settings): void {
  stored().value = JSON.stringify({ version: VERSION, settings });
}
