import type { ComponentChildren } from 'preact';
import { lang, nameOf, t } from '../i18n';
import { sizeOf, whenOf } from './labels';
import type { Entry } from './records';

/** A strategy's name over its date and size. */
export function Summary({ entry, tag }: { entry: Entry; tag?: ComponentChildren }) {
  return (
    <span class="library-summary">
      <span class="library-name">
        <bdi>{nameOf(entry.file)}</bdi>
        {tag && <span class="library-tag">{tag}</span>}
      </span>
      <span class="muted">
        {whenOf(entry.updated, Date.now(), lang.value)} · {t(sizeOf(entry.file))}
      </span>
    </span>
  );
}
