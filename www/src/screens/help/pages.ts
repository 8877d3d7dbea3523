import { Marked } from 'marked';
import type { Lang } from '../../base/i18n';

/**
 * A topic is `topics/<name>.md`: Markdown, in Japanese after `<!-- ja -->` and in English after
 * `<!-- en -->`. A heading ends in `{#anchor}`. A line `::game <name>` takes in the current game's
 * `games/<game>/<name>.md`, if it has one, and any other `::<name>` places one of the `FIGURES`.
 */
const SOURCES = import.meta.glob<string>('./{topics,games}/**/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export type Part = { html: string } | { figure: string };
export type Section = { anchor: string; title: string; parts: Part[] };
/** The first section is the opening, under the page's own title and without an anchor. */
export type Page = { title: string; sections: Section[] };

const markdown = new Marked();

function inLanguage(path: string, lang: Lang): string {
  const [, ja = '', en = ''] = (SOURCES[path] ?? '').split(/^<!-- (?:ja|en) -->$/m);
  return { ja, en }[lang].trim();
}

export function page(topic: string, game: string, lang: Lang): Page {
  const source = inLanguage(`./topics/${topic}.md`, lang).replace(/^::game (\S+)$/gm, (_, name: string) =>
    inLanguage(`./games/${game}/${name}.md`, lang),
  );
  const sections = source.split(/^(?=## )/m).map((text): Section => {
    const [heading = '', ...body] = text.split('\n');
    const [, title = '', anchor = ''] = /^#+ (.*?)(?: \{#(.+)\})?$/.exec(heading) ?? [];
    return { anchor, title, parts: partsOf(body.join('\n')) };
  });
  return { title: sections[0]?.title ?? '', sections };
}

function partsOf(body: string): Part[] {
  return body.split(/^(::\S+)$/m).flatMap((text): Part[] => {
    if (text.startsWith('::')) return [{ figure: text.slice(2) }];
    // An empty corner of a table is no header.
    const html = markdown.parse(text, { async: false }).replaceAll('<th></th>', '<td></td>');
    return html.trim() ? [{ html }] : [];
  });
}
