import { Play, Trophy } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { href } from '../shell/router';
import { Button, Notice, ProblemList, Progress } from '../ui';
import { Cup } from './Cup';
import { grouped } from './figures';
import type { Hall } from './hall';
import { ResultActions, Results } from './Results';
import type { Run } from './run';
import { SetupForm } from './SetupForm';
import { TestPanel } from './TestPanel';
import { FORMATS } from './words';

/** Sets a tournament up, and shows it as it is played. */
export function PlayPage({ hall }: { hall: Hall }) {
  const run = hall.run.value;
  return (
    <div class="tournament-split">
      <SetupForm hall={hall} />
      <div class="tournament-results">
        {run && (
          <Results games={run}>
            <Status run={run} hall={hall} />
            <TestPanel run={run} />
            <Cup run={run} />
          </Results>
        )}
        <Demonstration hall={hall} />
      </div>
    </div>
  );
}

function Status({ run, hall }: { run: Run; hall: Hall }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (run.list.query.peek() === null) element.current?.scrollIntoView({ block: 'nearest' });
  }, [run]);
  const [state, games, { format, seed }] = [run.state.value, grouped(run.report.value.games), run.request];
  const states = {
    running: { ja: '試合中', en: 'Playing' },
    paused: { ja: '途中まで', en: 'Stopped early' },
    done: { ja: '終了', en: 'Finished' },
  };
  return (
    <div ref={element} class="row tournament-head tournament-status">
      <p>
        <strong role="status">{t(states[state])}</strong>{' '}
        <span class="muted numeric">
          {t(FORMATS[format.kind].name)} ·{' '}
          {t({ ja: `${games} 試合 · シード ${seed}`, en: `${games} games · seed ${seed}` })}
        </span>
      </p>
      {state === 'running' && (
        <Progress label={t(states.running)} value={run.progress} onCancel={() => run.pause()} />
      )}
      {state === 'paused' && (
        <Button icon={Play} onClick={() => run.resume()}>
          {t({ ja: '続ける', en: 'Continue' })}
        </Button>
      )}
      {state !== 'running' && <ResultActions games={run} database={hall.database} log={() => run.log()} />}
      {hall.journal.unsaved.value && (
        <Notice tone="warning">
          {t({
            ja: 'この大会はブラウザに保存できていません。残したいときは、ページを閉じる前に書き出してください。',
            en: 'The browser is not keeping this tournament. Export what you need before you close the page.',
          })}
        </Notice>
      )}
      {hall.isOutdated.value && (
        <Notice tone="warning">
          {t({
            ja: 'この大会は別の版のシミュレーションで始めたものです。再生すると、結果が違うことがあります。',
            en: 'Another version of the simulation began this tournament, so a replay may end differently.',
          })}
        </Notice>
      )}
      {run.problems.value.length > 0 && (
        <Notice tone="error">
          <ProblemList problems={run.problems.value} />
        </Notice>
      )}
    </div>
  );
}

function Demonstration({ hall }: { hall: Hall }) {
  if (hall.run.value?.matchOf) return null;
  return (
    <section class="card tournament-intro">
      <Trophy size={36} aria-hidden />
      <h2>{t({ ja: 'レーティングは、運でどれだけ動く？', en: 'How far does luck move a rating?' })}</h2>
      <p>
        {t({
          ja: '6 人がじゃんけんのような運の勝負を 100 回戦います。まず全員同じ強さで、次に強さを半分ずつにして、点の開き方を比べてみましょう。',
          en: 'Six players play 100 rounds of a janken-like game of chance. Try them as equals, then with each half as strong as the last, and compare how the ratings spread.',
        })}
      </p>
      <div class="row">
        <Button onClick={() => hall.demonstrate(true)}>
          {t({ ja: '同じ強さの 6 人', en: 'Six equals' })}
        </Button>
        <Button onClick={() => hall.demonstrate(false)}>
          {t({ ja: '強さの違う 6 人', en: 'Six of different strengths' })}
        </Button>
      </div>
      <a href={href('help', ['tournament'])}>{t({ ja: '大会の使い方', en: 'How tournaments work' })}</a>
    </section>
  );
}
