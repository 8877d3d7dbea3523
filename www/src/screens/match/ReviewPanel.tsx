import './review.css';
import { CirclePlay, Gamepad2, Lightbulb } from 'lucide-preact';
import type { Mistake } from '../../base/core';
import { t } from '../../base/i18n';
import { signed } from '../../base/i18n/figures';
import { Button, ProblemList, Progress, toast } from '../../base/ui';
import { SideMark } from '../../base/ui/SideMark';
import type { Reviewer } from './reviewer';
import { SIDES, type Viewer } from './viewer';

const WHOSE = {
  red: { ja: '赤を振り返る', en: 'Review red' },
  blue: { ja: '青を振り返る', en: 'Review blue' },
};

const SIDE_SAID = { red: { ja: '赤: ', en: 'Red: ' }, blue: { ja: '青: ', en: 'Blue: ' } };

/** Why the match went as it did, the decisions that cost most, and the edit that wins it. */
export function ReviewPanel({ viewer: { reviewer } }: { viewer: Viewer }) {
  const current = reviewer.current.value;
  if (!current) {
    return (
      <p class="review muted">
        {t({ ja: '試合が終わると振り返れます。', en: 'A match is reviewed once it is over.' })}
      </p>
    );
  }
  const { run, side, request } = current;
  const { text, cause, moments = [] } = run?.findings.value ?? {};
  const state = run?.state.value;
  return (
    <div class="review" aria-busy={state === 'running'}>
      <div class="review-head">
        {SIDES.map((each) => (
          <button
            key={each}
            type="button"
            class={`match-${each}`}
            aria-pressed={each === side}
            aria-label={t(WHOSE[each])}
            title={t(WHOSE[each])}
            onClick={() => reviewer.start(current, each)}
          >
            <SideMark side={each} />
          </button>
        ))}
        {text && (
          <p class="review-verdict" data-whose={t(SIDE_SAID[side])}>
            {t(text)}
          </p>
        )}
      </div>
      <ProblemList problems={[...current.problems, ...(run?.problems.value ?? [])]} />
      {run && state === 'running' && (
        <Progress
          label={t({ ja: '振り返っています', en: 'Reviewing' })}
          value={run.fraction}
          onCancel={() => run.pause()}
        />
      )}
      {state === 'paused' && (
        <Button onClick={() => reviewer.start(current, side)}>
          {t({ ja: 'もう一度振り返る', en: 'Review it again' })}
        </Button>
      )}
      {cause && cause !== 'won' && !request.takeover && !request.transcript && <Edit reviewer={reviewer} />}
      <ol class="review-moments">
        {moments.map((moment, index) => (
          <Moment key={moment.ms} number={index + 1} moment={moment} reviewer={reviewer} />
        ))}
      </ol>
    </div>
  );
}

/** A press whose effect is seen on the field, which on a phone may have been scrolled away. */
function onField(act: () => void) {
  return ({ currentTarget }: { currentTarget: Element }) => {
    currentTarget.closest('.match-stage')?.querySelector('.match-field')?.scrollIntoView({ block: 'center' });
    act();
  };
}

function Moment({ number, moment, reviewer }: { number: number; moment: Mistake; reviewer: Reviewer }) {
  return (
    <li>
      <button type="button" class="review-text" onClick={onField(() => reviewer.goTo(moment))}>
        <b class="review-number">{number}</b> {t(moment.text)}
      </button>
      {moment.line && (
        <div class="review-actions">
          <Button icon={CirclePlay} once onClick={onField(() => reviewer.showLine(moment))}>
            {t({ ja: 'よい手順を見る', en: 'Show the better line' })}
          </Button>
          <Button variant="quiet" icon={Gamepad2} once onClick={() => reviewer.tryFrom(moment)}>
            {t({ ja: 'ここから試す', en: 'Try from here' })}
          </Button>
        </div>
      )}
    </li>
  );
}

function Edit({ reviewer }: { reviewer: Reviewer }) {
  const run = reviewer.edits.value;
  const { suggestions: [best] = [], none } = run?.findings.value ?? {};
  if (run?.state.value === 'running') {
    return (
      <Progress
        label={t({ ja: '変更を試しています', en: 'Trying edits' })}
        value={run.fraction}
        onCancel={() => run.pause()}
      />
    );
  }
  if (none) return <p class="muted">{t(none)}</p>;
  if (!best) {
    return (
      <Button variant="primary" icon={Lightbulb} onClick={() => reviewer.findEdit()}>
        {t({ ja: 'この試合に勝つ変更を探す', en: 'Find the edit that wins it' })}
      </Button>
    );
  }
  const apply = () => {
    if (reviewer.applyEdit(best))
      toast({ ja: '開いている作戦に変更を入れました', en: 'The edit is in the open strategy' });
  };
  return (
    <div class="review-edit">
      <p>{t(best.text)}</p>
      <p class="muted numeric">
        {t({
          ja: `この試合に勝ち、この相手への勝率は ${signed(best.gain)} ポイント。`,
          en: `It wins this match, and ${signed(best.gain)} points against this opponent.`,
        })}
      </p>
      <Button variant="primary" once onClick={onField(apply)}>
        {t({ ja: '入れてもう一度試合する', en: 'Apply it and play again' })}
      </Button>
    </div>
  );
}
