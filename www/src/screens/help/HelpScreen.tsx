import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lang, t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { href } from '../../base/router';
import { SearchInput } from '../../base/ui/SearchInput';
import { catalogue } from '../../shared/game';
import { Article } from './Article';
import './help.css';
import { page } from './pages';
import { places, search } from './search';
import { topicsOf } from './topics';

/** `#/help/<topic>/<anchor>`. */
export function HelpScreen({ route }: ScreenProps) {
  const [query, setQuery] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const arrived = useRef(false);
  const [game, language] = [catalogue.value, lang.value];
  const topics = useMemo(
    () => topicsOf(game).map((topic) => ({ ...topic, ...page(topic.name, game.game, language) })),
    [game, language],
  );
  const [name, anchor] = route.path;
  const at = Math.max(
    0,
    topics.findIndex((topic) => topic.name === name),
  );
  const [shown, next] = [topics[at], topics[at + 1]];
  const searching = query.trim() !== '';

  useLayoutEffect(() => setQuery(''), [route]);
  useLayoutEffect(() => {
    if (searching) return;
    root.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
    const target = anchor ? document.getElementById(`help-${anchor}`) : null;
    if (target) target.scrollIntoView();
    else root.current?.parentElement?.scrollTo(0, 0);
    // Reading goes on from where a link led, unless the user is on the tabs or in the search field.
    if (!(document.activeElement instanceof HTMLInputElement) && (target || arrived.current)) {
      (target ?? root.current?.querySelector<HTMLElement>('article'))?.focus({ preventScroll: true });
    }
    arrived.current = true;
  }, [route, searching]);

  return (
    <div class="help" ref={root}>
      <div class="help-side">
        <SearchInput
          label={t({ ja: '使い方を検索', en: 'Search the help' })}
          value={query}
          onInput={setQuery}
        />
        <nav aria-label={t({ ja: '目次', en: 'Topics' })}>
          {topics.map((topic) => (
            <a
              key={topic.name}
              href={href('help', [topic.name])}
              aria-current={topic === shown && !searching ? 'page' : undefined}
              onClick={() => setQuery('')}
            >
              <topic.icon size={18} aria-hidden />
              {topic.title}
            </a>
          ))}
        </nav>
      </div>
      {searching ? (
        <Results query={query} onFollow={() => setQuery('')} />
      ) : (
        shown && <Article key={shown.name} topic={shown} next={next} />
      )}
    </div>
  );
}

function Results({ query, onFollow }: { query: string; onFollow: () => void }) {
  const [game, language] = [catalogue.value, lang.value];
  const found = search(
    useMemo(() => places(game, language), [game, language]),
    query,
  );
  return (
    <div class="help-page">
      <h2>{t({ ja: '検索結果', en: 'Search results' })}</h2>
      <p role="status" class="muted">
        {found.length > 0
          ? t({ ja: `${found.length} 件`, en: `${found.length} found` })
          : t({
              ja: '見つかりませんでした。短い言葉で試してください。',
              en: 'Nothing found. Try a shorter word.',
            })}
      </p>
      {found.map(({ topic, anchor, title, text }) => (
        <a
          key={`${topic}/${anchor}/${title}`}
          class="help-result"
          href={href('help', anchor ? [topic, anchor] : [topic])}
          onClick={onFollow}
        >
          <strong>{title}</strong>
          <span class="muted">{text}</span>
        </a>
      ))}
    </div>
  );
}
