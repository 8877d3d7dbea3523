import type { ComponentChildren } from 'preact';
import { type Text, t } from '../../base/i18n';

/** A page's heading, over what the page is for. */
export function Intro({ title, children }: { title: Text; children: ComponentChildren }) {
  return (
    <header class="robots-intro">
      <h2>{t(title)}</h2>
      <p>{children}</p>
    </header>
  );
}
