import { Scale } from 'lucide-preact';
import type { Reading, Standing } from '../../base/core';
import { t } from '../../base/i18n';
import { percent, tenths } from '../../base/i18n/figures';
import { href } from '../../base/router';
import { Button, Notice, ProblemList } from '../../base/ui';
import { Change } from '../../shared/evaluation/Change';
import { FINDINGS, findingOf } from '../../shared/evaluation/findings';
import type { Assessment } from './assessment';
import { CsvButton } from './CsvButton';
import { RunStatus } from './RunStatus';

/** A fall of this much is worth a warning, where a smaller one is only listed. */
const STEEP_FALL = 0.05;

/** The same evaluation under each other reading of the rules. */
export function Readings({ assessment }: { assessment: Assessment }) {
  const { readings } = assessment;
  const [run, others] = [readings.run.value, assessment.otherReadings.value];
  if (others.length === 0) return null;
  const title = t({ ja: 'ルールが違っても通用する？', en: 'Does it hold?' });
  const standings = run?.results.value.candidates ?? [];
  return (
    <section class="card evaluate-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {run && <CsvButton run={run} kind={{ ja: 'ルール別の評価', en: 'other readings' }} />}
      </header>
      <p class="muted">
        {t({
          ja: `ルールの設定を 1 つずつ別の読み方に変えて（${others.length} 通り）、同じ評価をします。ひとつの仮定に頼った作戦は、ここで勝率が落ちます。`,
          en: `The same evaluation with one rule at a time read another way (${others.length} in all). A plan that rests on one assumption falls here.`,
        })}
      </p>
      {readings.problems.value.length > 0 && <ProblemList problems={readings.problems.value} />}
      {run ? (
        <>
          <RunStatus
            run={run}
            label={t({ ja: '確認中', en: 'Checking' })}
            onCancel={() => run.pause()}
            onRetry={() => readings.retry()}
          />
          {run.state.value === 'done' && <Conclusion standings={standings} />}
          <Table standings={standings} others={others} />
        </>
      ) : (
        <Button icon={Scale} usesFields onClick={() => assessment.checkReadings()}>
          {t({ ja: 'ほかの読み方で確かめる', en: 'Check the other readings' })}
        </Button>
      )}
    </section>
  );
}

function Conclusion({ standings }: { standings: Standing[] }) {
  const change = ({ difference }: Standing) => difference?.change ?? 0;
  const [steepest] = standings.toSorted((a, b) => change(a) - change(b));
  if (!steepest || change(steepest) > -STEEP_FALL) {
    const points = STEEP_FALL * 100;
    return (
      <Notice tone="success">
        {t({
          ja: `どの読み方でも、勝率の下がり幅は ${points} ポイント未満でした。`,
          en: `Under no reading did the win rate fall by ${points} points or more.`,
        })}
      </Notice>
    );
  }
  const [name, fall] = [t(steepest.name), tenths(change(steepest))];
  const isClear = steepest.difference?.verdict === 'worse';
  return (
    <Notice tone="warning">
      {t({
        ja: `「${name}」だと、勝率が ${fall} ポイント下がります。`,
        en: `Under “${name}” the win rate falls by ${fall} points. `,
      })}
      {!isClear &&
        t({
          ja: '運かもしれないので、シードを増やして確かめましょう。',
          en: 'That may be luck, so try more seeds.',
        })}
    </Notice>
  );
}

function Table({ standings, others }: { standings: Standing[]; others: Reading[] }) {
  return (
    <table class="evaluate-table numeric">
      <thead>
        <tr>
          <th scope="col">{t({ ja: 'ルール', en: 'Rule' })}</th>
          <th scope="col">{t({ ja: '平均勝率', en: 'Mean' })}</th>
          <th scope="col">{t({ ja: '差', en: 'Change' })}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ name, mean, difference }, index) => (
          <tr key={index}>
            <th scope="row">
              {index === 0 ? (
                t({ ja: 'いまの設定', en: 'As set now' })
              ) : (
                <a href={href('help', ['rules', others[index - 1]?.option ?? ''])}>{t(name)}</a>
              )}
            </th>
            <td>{mean === null ? '—' : percent(mean)}</td>
            <td>
              {difference && <Change difference={difference} label={t(FINDINGS[findingOf(difference)])} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
