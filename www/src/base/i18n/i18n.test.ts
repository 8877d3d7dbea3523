import { expect, test } from 'vitest';
import { nameOf, preferredLang } from '.';

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['en-GB', 'ja'], 'en'],
  [['ko', 'ja', 'en'], 'ja'],
  [['jam'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, lang) => {
  expect(preferredLang(tags)).toBe(lang);
});

test('a name falls back on the other language, and is never empty', () => {
  expect(nameOf({ name: { ja: '桜', en: 'Sakura' } }, 'en')).toBe('Sakura');
  expect(nameOf({ name: { ja: '桜' } }, 'en')).toBe('桜');
  expect(nameOf({ name: '　' }, 'en')).toBe('Untitled strategy');
});
