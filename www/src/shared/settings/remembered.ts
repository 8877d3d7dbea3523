import { computed, type Signal } from '@preact/signals';
import type { Settings } from '../../base/core';
import { sharedPreference } from '../../base/storage/preference';
import { catalogue } from '../game';
import { library } from '../library';
import { checkedSettings } from './settings';

export const VERSION = 1;

const storedByGame = new Map<string, Signal<string>>();

/** A game's settings as they are stored. Tabs share them, or one would save over another's. */
export function storedSettings(game: string): Signal<string> {
  const text = storedByGame.get(game) ?? sharedPreference(`settings.${game}`);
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

const parsed = computed(() => parseStored(catalogue.value.game, storedSettings(catalogue.value.game).value));

/** The user's own settings for the current game. Every screen that plays matches shares them. */
export const ownSettings = computed((): Settings => parsed.value ?? {});

/** Whether the defaults stand in for stored settings that cannot be read. */
export const ownSettingsUnreadable = computed(() => parsed.value === null);

export function rememberSettings(settings: Settings): void {
  const { game } = catalogue.peek();
  const stored = storedSettings(game);
  // The library tells the user about storage that refuses.
  if (ownSettingsUnreadable.peek())
    library.setAside({ from: 'settings', key: game, value: stored.peek() }).catch(() => {});
  stored.value = JSON.stringify({ version: VERSION, settings });
}
