import { Flag, Pause, Play } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { core, type SearchRequest } from '../../../base/core';
import { nameOf, t } from '../../../base/i18n';
import { grouped } from '../../../base/i18n/figures';
import { href, navigate, type Route } from '../../../base/router';
import { Button, Notice, ProblemList, Progress } from '../../../base/ui';
import { catalogue } from '../../../shared/game';
import { changesIn } from '../../../shared/settings';
import { Exhibit } from '../Exhibit';
import type { Purpose } from './form';
import { HistoryChart } from './HistoryChart';
import { Mix } from './Mix';
import { Review } from './Review';
import { GOALS, SearchForm } from './SearchForm';
import { searchStateOf } from './state';
import './search.css';
import type { Searcher, Snapshot } from './searcher';

/** A search's form, its progress and what it found. */
export function SearchPage({ purpose, route }: { purpose: Purpose; route: Route }) {
  const state = searchStateOf(catalogue.value.game, purpose);
  useLayoutEffect(() => {
    if (route.query.get('strategy') !== 'open') return;
    state.form.strategy.value = { from: 'open' };
    navigate(href('trees', [purpose]), { replace: true });
  }, [state, purpose, route]);
  const { searcher } = state;
  const snapshot = searcher.snapshot.value;
  return (
    <>
      <SearchForm state={state} />
      {searcher.problems.value.length > 0 && (
        <div class="card" role="alert">
          <ProblemList problems={searcher.problems.value} />
        </div>
      )}
      {searcher.saved.unsaved.value && (
        <Notice tone="warning">
          {t({
            ja: 'この探索をブラウザーに保存できません。ページを閉じる前に、結果を書き出してください。',
            en: 'The browser cannot store this search. Export what it finds before you close the page.',
          })}
        </Notice>
      )}
      {snapshot && <Status searcher={searcher} snapshot={snapshot} />}
      {snapshot && <Outcome {...snapshot} />}
    </>
  );
}

function Status({ searcher, snapshot }: { searcher: Searcher; snapshot: Snapshot }) {
  const { request, progress, findings } = snapshot;
  const isOutdated = findings && 'model' in findings && findings.model !== core.version().model;
  const [run, running] = [searcher.run.value, searcher.running.value];
  const title = progress.finished
    ? { ja: '探索が終わりました', en: 'The search has ended' }
    : running
      ? { ja: '探しています…', en: 'Searching…' }
      : { ja: '一時停止中', en: 'Paused' };
  return (
    <section class="card stack trees-status">
      <div class="row trees-heading">
        <div>
          <h3 aria-live="polite">{t(title)}</h3>
          <p class="muted">{inWords(request)}</p>
        </div>
        {!progress.finished && (
          <div class="row">
            <Button
              variant={running ? 'plain' : 'primary'}
              icon={running ? Pause : Play}
              onClick={() => (running ? run?.pause() : run?.start())}
            >
              {t(running ? { ja: '一時停止', en: 'Pause' } : { ja: '続ける', en: 'Go on' })}
            </Button>
            {request.search !== 'coevolve' && (
              <Button icon={Flag} disabled={!progress.best} onClick={() => searcher.finishNow()}>
                {t({ ja: 'ここで終えて測る', en: 'Stop and measure' })}
              </Button>
            )}
          </div>
        )}
      </div>
      {isOutdated && (
        <Notice tone="warning">
          {t({
            ja: '前の版のシミュレーションで探した結果です。',
            en: 'An earlier version of the simulation found this.',
          })}
        </Notice>
      )}
      {progress.finished ? (
        <details>
          <summary>{t({ ja: '探索の経過', en: 'How it went' })}</summary>
          <HistoryChart progress={progress} />
        </details>
      ) : (
        <>
          <Progress label={t(title)} value={run?.fraction ?? 0} />
          <HistoryChart progress={progress} />
        </>
      )}
    </section>
  );
}

/** The form may have changed since, so a search says what it was asked. */
function inWords({
  subject,
  opponents = [],
  rivals,
  goal,
  matches = 0,
  seed,
  settings,
}: SearchRequest): string {
  const [only] = opponents.length === 1 ? opponents : [];
  const met = only ? nameOf(only) : opponents.length;
  const parts = [
    subject && nameOf(subject),
    opponents.length > 0 && t({ ja: `相手: ${met}`, en: `Opponents: ${met}` }),
    rivals && t({ ja: '相手: ライバル', en: 'Opponents: the rivals' }),
    goal && t(GOALS[goal]),
    t({ ja: `${grouped(matches)} 試合`, en: `${grouped(matches)} matches` }),
    t({ ja: `シード ${seed}`, en: `Seed ${seed}` }),
    ...changesIn(settings ?? {}),
  ];
  return parts.filter(Boolean).join(' · ');
}

function Outcome({ request, progress: { best }, findings }: Snapshot) {
  if (findings?.search === 'tune') return <Review request={request} findings={findings} />;
  if (findings?.search === 'coevolve') return <Mix request={request} findings={findings} />;
  const measured = findings?.search === 'tree' ? findings : undefined;
  const file = measured?.strategy ?? best;
  if (!file) return null;
  const title = measured
    ? { ja: '見つかった決定木', en: 'The tree that was found' }
    : { ja: 'ここまでの最良', en: 'The best so far' };
  return (
    <section class="card stack">
      <h3>{t(title)}</h3>
      <Exhibit file={file} from={request} record={measured} />
    </section>
  );
}
