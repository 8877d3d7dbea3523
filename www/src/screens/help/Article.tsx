import { ArrowRight } from 'lucide-preact';
import { t } from '../../base/i18n';
import { href } from '../../base/router';
import { FIGURES } from './figures';
import type { Page, Part } from './pages';

type Named = Page & { name: string };

export function Article({ topic, next }: { topic: Named; next: Named | undefined }) {
  return (
    <article class="help-page" tabIndex={-1}>
      {topic.sections.map(({ anchor, title, parts }) => (
        <section key={anchor} id={anchor ? `help-${anchor}` : undefined} tabIndex={-1}>
          {anchor ? (
            <h3>
              <a href={href('help', [topic.name, anchor])}>{title}</a>
            </h3>
          ) : (
            <h2>{title}</h2>
          )}
          {parts.map((part, index) => (
            <PartView key={index} part={part} />
          ))}
        </section>
      ))}
      {next && (
        <a class="help-next" href={href('help', [next.name])}>
          <span class="muted">{t({ ja: '次へ', en: 'Next' })}</span>
          {next.title}
          <ArrowRight size={18} aria-hidden />
        </a>
      )}
    </article>
  );
}

function PartView({ part }: { part: Part }) {
  // The HTML comes from the app's own Markdown files, never from a user.
  if ('html' in part) return <div class="help-prose" dangerouslySetInnerHTML={{ __html: part.html }} />;
  const Figure = FIGURES[part.figure];
  return Figure ? <Figure /> : null;
}
