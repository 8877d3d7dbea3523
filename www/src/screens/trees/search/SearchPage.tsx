import './search.css';
import { Flag } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../base/i18n';
import { sameJson } from '../../../base/json';
import { href, navigate, type Route } from '../../../base/router';
import { Button } from '../../../base/ui';
import { Confirm } from '../../../base/ui/Confirm';
import { catalogue } from '../../../shared/game';
import { forSearch } from '../../../shared/handover';
import { SearchStatus } from '../../../shared/search/SearchStatus';
import { type Searcher, searcherOf } from '../../../shared/search/searcher';
import { formOf } from './form';
import { Outcome } from './Outcome';
import { SearchForm } from './SearchForm';

/** A search's form, its progress and what it found. */
export function SearchPage({ page, route }: { page: 'search' | 'coevolve'; route: Route }) {
  const { game } = catalogue.value;
  const form = formOf(game, page);
  const searcherNow = () => searcherOf(game, form.way.value === 'tune' ? 'tune' : page);
  const searcher = searcherNow();
  const [isAsking, setAsking] = useState(false);
  const start = () => void searcherNow().start(form.request());
  const ask = () => (searcherNow().snapshot.peek() ? setAsking(true) : start());

  useLayoutEffect(() => {
    const [named, isOfOpen] = [route.path[0], route.query.get('strategy') === 'open'];
    if (isOfOpen) form.strategy.value = { from: 'open' };
    if (named === 'tune') form.way.value = 'tune';
    else if (named === 'beat') {
      form.way.value = 'fresh';
      form.opponents.picked.value = [{ from: 'open' }];
      form.opponents.group.value = 'picked';
    } else if (isOfOpen && form.way.peek() === 'fresh') form.way.value = 'improve';
    if (isOfOpen) navigate(href('trees', [page]), { replace: true });
  }, [form, route]);

  useLayoutEffect(() => {
    if (!forSearch.take()) return;
    form.way.value = 'improve';
    form.opponents.group.value = 'rivals';
    const finder = searcherNow();
    void finder.restored.then(() => sameJson(finder.snapshot.peek()?.request, form.request()) || ask());
  }, [form]);

  // The first version had a page for one opponent, with a search of its own.
  const earlier = page === 'search' ? searcherOf(game, 'beat') : null;
  return (
    <>
      <SearchForm form={form} searcher={searcher} onStart={ask} />
      <Shown searcher={searcher} />
      {searcher.snapshot.value && <Outcome snapshot={searcher.snapshot.value} form={form} onAgain={start} />}
      {earlier?.snapshot.value && (
        <details open={route.path[0] === 'beat'}>
          <summary>
            {t({
              ja: '前の版の「これに勝つには」の結果',
              en: 'What “Beat this” found in an earlier version',
            })}
          </summary>
          <div class="stack">
            <Shown searcher={earlier} />
            <Outcome snapshot={earlier.snapshot.value} />
          </div>
        </details>
      )}
      {isAsking && (
        <Confirm
          title={t({ ja: 'いまの探索を置き換えますか', en: 'Replace this search?' })}
          action={t({ ja: '置き換える', en: 'Replace' })}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          {t({
            ja: '探し直すと、このページの探索と結果は消えます。残したい作戦は、先にブロックで開くか、書き出してください。',
            en: 'A new search deletes the one on this page, with its results. To keep a strategy that it found, first open it as blocks or export it.',
          })}
        </Confirm>
      )}
    </>
  );
}

function Shown({ searcher }: { searcher: Searcher }) {
  const { request, progress } = searcher.snapshot.value ?? {};
  return (
    <SearchStatus searcher={searcher}>
      {(request?.search === 'tree' || request?.search === 'tune') && (
        <Button icon={Flag} disabled={!progress?.best} onClick={() => searcher.finishNow()}>
          {t({ ja: 'ここで終えて測る', en: 'Stop and measure' })}
        </Button>
      )}
    </SearchStatus>
  );
}
