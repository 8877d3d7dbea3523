import { core, type Difference, type Standing } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { grouped, percent } from '../../base/i18n/figures';

import { Button, ProblemList } from '../../base/ui';
import { Change } from '../../shared/evaluation/Change';
import { type Finding, findingOf, withError } from '../../shared/evaluation/findings';
import { RateBar } from '../../shared/evaluation/RateBar';
import type { EvaluationRun } from '../../shared/evaluation/run';
import { builtinGroup, groupLabel } from '../../shared/opponents/groups';
import type { Assessment } from './assessment';
import { BaselinePicker } from './BaselinePicker';
import { CsvButton } from './CsvButton';
import { RunStatus } from './RunStatus';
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
      {!run && problems.length === 0 && (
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
          onCancel={() => run.pause()}
          onRetry={() => comparison.retry()}
        />
      )}
    </section>
  );
}

function Outcome({ run, setup }: { run: EvaluationRun; setup: Setup }) {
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
          {!run.request.rivals && <ByOpponent subject={subject} other={other} />}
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

type VerdictProps = { difference: Difference; setup: Setup; same: boolean };

function Verdict({ difference, setup, same }: VerdictProps) {
  const finding = findingOf(difference);
  const [verdict, reason] = VERDICTS[finding];
  const gap = withError(difference);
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
          once
          onClick={() => {
            setup.seeds.value = more;
          }}
        >
          {t({ ja: `シードを ${grouped(more)} 個に増やす`, en: `Try ${grouped(more)} seeds` })}
        </Button>
      )}
      <WiderCheck setup={setup} />
    </div>
  );
}

/** A verdict holds for its opponents only. */
function WiderCheck({ setup }: { setup: Setup }) {
  if (
    setup.opponents.group.value !== 'top8' ||
    builtinGroup('top8').length === builtinGroup('presets').length
  )
    return null;
  const { ja, en } = groupLabel('top8');
  return (
    <>
      <p>
        {t({
          ja: `ただし、相手が「${ja}」のときの結果です。相手が変わると、逆になることもあります。`,
          en: `That is against the ${en.toLowerCase()}. Other opponents may say the opposite.`,
        })}
      </p>
      <Button
        usesFields
        onClick={() => {
          setup.opponents.group.value = 'presets';
        }}
      >
        {t({ ja: 'すべての見本で確かめる', en: 'Check against all presets' })}
      </Button>
    </>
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
            <th scope="col">{t({ ja: '比べる側 → いま', en: 'The other → this one' })}</th>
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
