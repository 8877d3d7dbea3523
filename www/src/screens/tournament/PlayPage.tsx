import { Play, Trophy } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Text, t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { href } from '../../base/router';
import { Button, Notice, ProblemList, Progress } from '../../base/ui';
import { Confirm } from '../../base/ui/Confirm';
import { csvWith } from '../../shared/team/basis';
import { MeasuredWith, OutOfDate } from '../../shared/team/MeasuredWith';
import { announce } from './attempt';
import { basisOf, otherEntrants } from './basis';
import { Cup } from './Cup';
import { into } from './Fields';
import { ResultActions, Results } from './Results';
import type { TournamentRun } from './run';
import { SetupForm } from './SetupForm';
import type { Question, Tournaments } from './state';
import { TestPanel } from './TestPanel';
import { FORMATS } from './words';

const LOSSES: Record<Question['losses'][number], Text> = {
  shown: {
    ja: 'いま表示している大会の結果は消えます。残したいときは、先に「書き出す」か「名簿に記録する」を使ってください。',
    en: 'The results on the screen will be gone. To keep them, first use Export or Store the ratings.',
  },
  kept: {
    ja: 'このブラウザには、ここに表示していない大会（別のタブで始めたものなど）が残っていて、それは消えます。',
    en: 'This browser keeps a tournament that is not shown here, such as another tab’s. It will be gone.',
  },
  players: {
    ja: '入力した「強さだけのプレイヤー」は、見本の 6 人に置き換わります。',
    en: 'The six of the demonstration will replace the plain players that you entered.',
  },
};

/** Sets a tournament up, and shows it as it is played. */
export function PlayPage({ tournaments }: { tournaments: Tournaments }) {
  const [run, question] = [tournaments.run.value, tournaments.question.value];
  return (
    <div class="tournament-split">
      <SetupForm tournaments={tournaments} />
      <div class="tournament-results">
        {run && (
          <Results games={run}>
            <Status run={run} tournaments={tournaments} />
            <Repeats run={run} tournaments={tournaments} />
            <TestPanel run={run} />
            <Cup run={run} />
          </Results>
        )}
        <Demonstration tournaments={tournaments} />
      </div>
      {question && (
        <Confirm
          title={t({ ja: '置き換えて始めますか', en: 'Replace and start?' })}
          action={t({ ja: '置き換えて始める', en: 'Replace and start' })}
          onConfirm={() => void question.goAhead()}
          onClose={() => into(tournaments.question)(null)}
        >
          <div class="tournament-form">
            {question.losses.map((loss) => (
              <p key={loss}>{t(LOSSES[loss])}</p>
            ))}
          </div>
        </Confirm>
      )}
    </div>
  );
}

function Status({ run, tournaments }: { run: TournamentRun; tournaments: Tournaments }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (run.list.query.peek() === null) element.current?.scrollIntoView({ block: 'nearest' });
  }, [run]);
  const [state, games, { format, seed }] = [run.state.value, grouped(run.report.value.games), run.request];
  const store = () => void announce(tournaments.database.record((csv) => run.storeIn(csv)));
  const basis = basisOf(run, tournaments.model.value);
  const states = {
    running: { ja: '試合中', en: 'Playing' },
    paused: { ja: '途中まで', en: 'Stopped early' },
    done: { ja: '終了', en: 'Finished' },
  };
  return (
    // What is done with a tournament does not use the fields that set up the next.
    <div ref={element} class="row tournament-head tournament-status" data-fields>
      <p>
        <strong role="status">{t(states[state])}</strong>{' '}
        <span class="muted numeric">
          {t(FORMATS[format.kind].name)} ·{' '}
          {t({ ja: `${games} 試合 · シード ${seed}`, en: `${games} games · seed ${seed}` })}
        </span>
      </p>
      {state === 'running' && (
        <Progress label={t(states.running)} value={run.fraction} onCancel={() => run.pause()} />
      )}
      {state === 'paused' && (
        <Button icon={Play} onClick={() => run.start()}>
          {t({ ja: '続ける', en: 'Continue' })}
        </Button>
      )}
      {state !== 'running' && (
        <ResultActions
          current={async () => run}
          log={() => run.log()}
          label={basis && ((csv) => csvWith(csv, basis))}
          store={run.carriesOver ? store : undefined}
        />
      )}
      {tournaments.journal.unsaved.value && (
        <Notice
          tone="warning"
          actions={
            <Button onClick={() => void tournaments.journal.save()}>
              {t({ ja: 'もう一度試す', en: 'Try again' })}
            </Button>
          }
        >
          {t({
            ja: 'この大会はブラウザに保存できていません。残したいときは、ページを閉じる前に書き出してください。',
            en: 'The browser is not keeping this tournament. Export what you need before you close the page.',
          })}
        </Notice>
      )}
      {basis && state !== 'running' && (
        <OutOfDate
          basis={basis}
          changed={otherEntrants(run, tournaments.setup)}
          onAgain={() => void tournaments.start()}
        />
      )}
      {basis && <MeasuredWith basis={basis} />}
      {run.problems.value.length > 0 && (
        <Notice tone="error">
          <ProblemList problems={run.problems.value} />
        </Notice>
      )}
    </div>
  );
}

function Repeats({ run, tournaments }: { run: TournamentRun; tournaments: Tournaments }) {
  const { repeated } = run.ratings;
  if (repeated === 0) return null;
  return (
    <Notice
      tone="warning"
      actions={
        <Button usesFields once onClick={() => tournaments.startAfresh()}>
          {t({ ja: '別のシードで始める', en: 'Start with another seed' })}
        </Button>
      }
    >
      {t({
        ja: `${grouped(repeated)} 試合は、名簿に記録済みの試合とまったく同じなので、レーティングを動かしません。`,
        en: `Games that are stored with the players already (${grouped(repeated)}) move no rating a second time.`,
      })}
    </Notice>
  );
}

function Demonstration({ tournaments }: { tournaments: Tournaments }) {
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
        <Button usesFields once onClick={() => void tournaments.demonstrate(true)}>
          {t({ ja: '同じ強さの 6 人', en: 'Six equals' })}
        </Button>
        <Button usesFields once onClick={() => void tournaments.demonstrate(false)}>
          {t({ ja: '強さの違う 6 人', en: 'Six of different strengths' })}
        </Button>
      </div>
      <a href={href('help', ['tournament'])}>{t({ ja: '大会の使い方', en: 'How tournaments work' })}</a>
    </section>
  );
}
