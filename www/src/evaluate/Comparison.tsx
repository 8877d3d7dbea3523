import { core, type Difference, type Standing } from '../core';
import { lang, type Text, t } from '../i18n';
import { sizeOf, whenOf } from '../library/labels';
import { StrategyPicker } from '../library/StrategyPicker';
import { presets } from '../shell/game';
import { Button, ProblemList } from '../ui';
import type { Assessment } from './assessment';
import type { Baseline } from './baseline';
import { Change } from './Change';
import { CsvButton } from './CsvButton';
import { type Finding, findingOf, grouped, percent, signed, tenths } from './figures';
import { RateBar } from './RateBar';
import { RunStatus } from './RunStatus';
import type { Run } from './run';
import { MOST_SEEDS, type Setup } from './setup';

const VERDICTS: Record<Finding, [Text, Text]> = {
  better: [
    { ja: 'この作戦のほうが強い', en: 'This strategy is better' },
    { ja: '運では説明しにくい差です。', en: 'Luck hardly explains the gap.' },
  ],
  worse: [
    { ja: 'この作戦のほうが弱い', en: 'This strategy is worse' },
    { ja: '運では説明しにくい差です。', en: 'Luck hardly explains the gap.' },
  ],
  too_close: [
    { ja: '差があるとは言えない', en: 'Too close to tell' },
    { ja: 'この差は運だけでも出ます。', en: 'Luck alone could make this gap.' },
  ],
  equal: [
    { ja: '成績は同じ', en: 'They do equally well' },
    { ja: 'どのシードでも差が出ませんでした。', en: 'No seed told them apart.' },
  ],
};

/** Whether the subject is better than an earlier version or another strategy. */
export function Comparison({ assessment }: { assessment: Assessment }) {
  const { baseline, comparison, setup } = assessment;
  const [run, problems] = [comparison.run.value, comparison.problems.value];
  const title = t({ ja: '強くなった？', en: 'Is it better?' });
  return (
    <section class="card evaluate-card evaluate-comparison" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {run && <CsvButton run={run} kind={{ ja: '比較', en: 'comparison' }} />}
      </header>
      <BaselinePicker baseline={baseline} />
      {problems.length > 0 && <ProblemList problems={problems} />}
      {!baseline.file.value && (
        <p class="muted">
          {t({
            ja: '以前の版やほかの作戦を選ぶと、同じ相手・同じ運で試合をして、どちらが強いかを判定します。',
            en: 'Choose an earlier version or another strategy. Both then meet the same opponents with the same luck.',
          })}
        </p>
      )}
      {run && <Outcome run={run} setup={setup} />}
      {run && (
        <RunStatus
          run={run}
          label={t({ ja: '比較中', en: 'Comparing' })}
          onCancel={() => run.cancel()}
          onRetry={() => comparison.retry()}
        />
      )}
    </section>
  );
}

function BaselinePicker({ baseline }: { baseline: Baseline }) {
  const choice = baseline.choice.value;
  const isOther = choice.from !== 'nothing' && choice.from !== 'earlier';
  function pick(value: string) {
    const [first] = presets.peek();
    if (value === 'nothing') baseline.pick({ from: 'nothing' });
    else if (value !== 'other') baseline.pick({ from: 'earlier', updated: Number(value) });
    else baseline.pick(first ? { from: 'preset', id: first.id } : { from: 'open' });
  }
  return (
    <div class="evaluate-baseline">
      <select
        aria-label={t({ ja: '何と比べるか', en: 'What to compare with' })}
        value={choice.from === 'earlier' ? String(choice.updated) : isOther ? 'other' : 'nothing'}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        <option value="nothing">{t({ ja: '比べない', en: 'No comparison' })}</option>
        <option value="other">{t({ ja: 'ほかの作戦と比べる', en: 'With another strategy' })}</option>
        {baseline.versions.value.map(({ updated, file }) => {
          const about = `${whenOf(updated, Date.now(), lang.value)} · ${t(sizeOf(file))}`;
          return (
            <option key={updated} value={String(updated)}>
              {t({ ja: `以前の版と比べる（${about}）`, en: `With an earlier version (${about})` })}
            </option>
          );
        })}
      </select>
      {isOther && (
        <StrategyPicker
          label={t({ ja: '比べる作戦', en: 'Strategy to compare with' })}
          value={choice}
          onChange={(other) => baseline.pick(other)}
        />
      )}
    </div>
  );
}

function Outcome({ run, setup }: { run: Run; setup: Setup }) {
  const { candidates, skipped, planned } = run.results.value;
  const [other, subject] = candidates;
  const [first, second] = run.request.candidates;
  if (!other || !subject || !first || !second) return null;
  const names = skipped.map((name) => t(name));
  return (
    <>
      {planned === 0 && (
        <p>{t({ ja: '両方が試合できる相手がいません。', en: 'No opponent is left for both to meet.' })}</p>
      )}
      {/* A verdict that is watched while it grows would be wrong more often than it claims. */}
      {subject.difference && run.state.value === 'done' && (
        <Verdict
          difference={subject.difference}
          setup={setup}
          same={core.areSame(first.strategy, second.strategy)}
        />
      )}
      {subject.difference && (
        <>
          <dl class="evaluate-pair numeric">
            {[subject, other].map(({ name, mean, interval }, index) => (
              <div key={index}>
                <dt>
                  <bdi>{t(name)}</bdi>
                </dt>
                <dd>
                  <RateBar rate={mean ?? 0} interval={interval} />
                  <strong>{percent(mean ?? 0)}</strong>
                </dd>
              </div>
            ))}
          </dl>
          <ByOpponent subject={subject} other={other} />
        </>
      )}
      {names.length > 0 && (
        <p class="muted">
          {t({
            ja: `公平に比べるため、どちらかと同じ相手は両方から除きました: ${names.join('、')}`,
            en: `To be fair, neither meets an opponent that is the same as one of them: ${names.join(', ')}`,
          })}
        </p>
      )}
    </>
  );
}

function Verdict({ difference, setup, same }: { difference: Difference; setup: Setup; same: boolean }) {
  const finding = findingOf(difference);
  const [verdict, reason] = VERDICTS[finding];
  const gap = `${signed(difference.change)} ± ${tenths(difference.standard_error)}`;
  const more = Math.min(setup.seeds.value * 4, MOST_SEEDS);
  if (same) {
    return (
      <p class="evaluate-verdict" role="status">
        <strong>{t({ ja: 'この 2 つは同じ作戦です', en: 'These two are the same strategy' })}</strong>
      </p>
    );
  }
  return (
    <div class="evaluate-verdict" data-finding={finding} role="status">
      <strong>{t(verdict)}</strong>
      <p class="numeric">
        {finding !== 'equal' &&
          t({ ja: `勝率の差は ${gap} ポイント。`, en: `The win rate differs by ${gap} points. ` })}
        {t(reason)}
      </p>
      {finding === 'too_close' && more > setup.seeds.value && (
        <Button
          onClick={() => {
            setup.seeds.value = more;
          }}
        >
          {t({ ja: `シードを ${grouped(more)} 個に増やす`, en: `Try ${grouped(more)} seeds` })}
        </Button>
      )}
    </div>
  );
}

function ByOpponent({ subject, other }: { subject: Standing; other: Standing }) {
  return (
    <details>
      <summary>{t({ ja: '相手ごとの差', en: 'Opponent by opponent' })}</summary>
      <table class="evaluate-table numeric">
        <thead>
          <tr>
            <th scope="col">{t({ ja: '相手', en: 'Opponent' })}</th>
            <th scope="col">{t({ ja: '比べる作戦 → この作戦', en: 'The other → this one' })}</th>
            <th scope="col">{t({ ja: '差', en: 'Change' })}</th>
          </tr>
        </thead>
        <tbody>
          {subject.opponents.map(({ name, rate, difference }, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{t(name)}</bdi>
              </th>
              <td>
                {percent(other.opponents[row]?.rate ?? 0)} → {percent(rate)}
              </td>
              <td>{difference && <Change difference={difference} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
