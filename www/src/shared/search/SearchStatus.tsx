import { Pause, Play } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../base/i18n';
import { Button, Notice, ProblemList, Progress } from '../../base/ui';
import type { Searcher } from './searcher';

/** Why a search could not start or be stored, and how far an unfinished one has come. */
export function SearchStatus({ searcher, children }: { searcher: Searcher; children?: ComponentChildren }) {
  const [run, running, snapshot] = [searcher.run.value, searcher.running.value, searcher.snapshot.value];
  const title = t(running ? { ja: '探しています…', en: 'Searching…' } : { ja: '一時停止中', en: 'Paused' });
  return (
    <>
      {searcher.problems.value.length > 0 && (
        <div class="card" role="alert">
          <ProblemList problems={searcher.problems.value} />
        </div>
      )}
      {searcher.saved.unsaved.value && (
        <Notice tone="warning">
          {t({
            ja: 'この探索をブラウザに保存できません。ページを閉じる前に、結果を書き出してください。',
            en: 'The browser cannot store this search. Export what it finds before you close the page.',
          })}
        </Notice>
      )}
      {snapshot && !snapshot.progress.finished && (
        <section class="card stack search-status" aria-label={title}>
          <div class="row">
            <h3 aria-live="polite">{title}</h3>
            <Button
              variant={running ? 'plain' : 'primary'}
              icon={running ? Pause : Play}
              onClick={() => (running ? run?.pause() : run?.start())}
            >
              {t(running ? { ja: '一時停止', en: 'Pause' } : { ja: '続ける', en: 'Go on' })}
            </Button>
            {children}
          </div>
          <Progress label={title} value={run?.fraction ?? 0} />
          {snapshot.progress.inherited && (
            <p class="muted">
              {t({
                ja: '前の版で途中だった探索を、そこまでの最良の作戦から続けています。',
                en: 'An earlier version left this search unfinished. It goes on from the best plan of that.',
              })}
            </p>
          )}
        </section>
      )}
    </>
  );
}
