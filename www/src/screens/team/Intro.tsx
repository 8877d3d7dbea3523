import type { ComponentChildren } from 'preact';
import { type Text, t } from '../../base/i18n';

/** A page's heading, over what the page is for. */
export function Intro({ title, children }: { title: Text; children: ComponentChildren }) {
  return (
    <header class="team-intro">
      <h3>{t(title)}</h3>
      <p>{children}</p>
    </header>
  );
}
