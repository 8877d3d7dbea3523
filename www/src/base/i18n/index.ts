import { preference } from '../storage/preference';

export type Lang = 'ja' | 'en';
/** The app's own words, in both languages. */
export type Text = { ja: string; en: string };
/** Words that a user wrote: plain, or in one language or both. */
export type Name = string | { ja?: string | null; en?: string | null };

/** The first of the browser's languages that the app speaks, else English. */
export function preferredLang(tags: readonly string[]): Lang {
  return /^ja\b/i.test(tags.find((tag) => /^(ja|en)\b/i.test(tag)) ?? '') ? 'ja' : 'en';
}

export const lang = preference<Lang>('lang', preferredLang(globalThis.navigator?.languages ?? []), [
  'ja',
  'en',
]);

/** Picks the current language. A component or `computed` that calls this follows the switch. */
export function t<T = string>(text: { ja: T; en: T }): T {
  return text[lang.value];
}

export const UNTITLED: Text = { ja: '名前のない作戦', en: 'Untitled strategy' };
const UNTITLED_ROBOT: Text = { ja: '名前のない機体', en: 'Untitled robot' };

/** A user's words in `language` if they exist, else in the other one, else empty. */
export function userText(name: Name | null | undefined, language: Lang = lang.value): string {
  if (typeof name === 'string') return name;
  return name?.[language] || name?.ja || name?.en || '';
}

/** What to call a strategy or a robot. Never empty. */
export function nameOf(file: { format?: string; name?: Name | null }, language: Lang = lang.value): string {
  return (
    userText(file.name, language).trim() ||
    (file.format === 'sakusen-robot' ? UNTITLED_ROBOT : UNTITLED)[language]
  );
}

/** Text as a search compares it: without case, and with full-width letters made plain. */
export function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
