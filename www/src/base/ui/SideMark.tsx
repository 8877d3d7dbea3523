import type { Side } from '../core';
import { t } from '../i18n';

const LETTERS = { red: { ja: '赤', en: 'R' }, blue: { ja: '青', en: 'B' } };
const NAMES = { red: { ja: '赤', en: 'Red' }, blue: { ja: '青', en: 'Blue' } };

/** Red is a circle and blue a square, each with its letter, so that colour is never the only cue. */
export function SideMark({ side }: { side: Side }) {
  return (
    <span class={`side-mark side-mark-${side}`} role="img" aria-label={t(NAMES[side])}>
      {t(LETTERS[side])}
    </span>
  );
}
