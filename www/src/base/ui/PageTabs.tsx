import { type Text, t } from '../i18n';
import { href } from '../router';

type Page = { name: string; title: Text };
type Props = { screen: string; label: string; pages: Page[]; current: Page };

/** Links to the pages of one screen. */
export function PageTabs({ screen, label, pages, current }: Props) {
  return (
    <nav class="page-tabs" aria-label={label}>
      {pages.map(({ name, title }) => (
        <a key={name} href={href(screen, [name])} aria-current={name === current.name ? 'page' : undefined}>
          {t(title)}
        </a>
      ))}
    </nav>
  );
}
