import './evaluate.css';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { href, navigate } from '../../base/router';
import { Notice, ProblemList } from '../../base/ui';
import { Appraisal } from '../../shared/evaluation/Appraisal';
import { catalogue } from '../../shared/game';
import { forEvaluate } from '../../shared/handover';
import { MeasuredWith } from '../../shared/team/MeasuredWith';
import { assessmentOf } from '.';
import type { Assessment } from './assessment';
import { BlockUsage } from './BlockUsage';
import { basisOf } from './basis';
import { Comparison } from './Comparison';
import { Losses } from './Losses';
import { MissingModelButton } from './MissingModelButton';
import { Rates } from './Rates';
import { Readings } from './Readings';
import { SeedsDialog } from './SeedsDialog';
import { SetupBar } from './SetupBar';
import { Summary } from './Summary';

export function EvaluateScreen({ route }: ScreenProps) {
  const assessment = assessmentOf(catalogue.value.game);
  useLayoutEffect(() => {
    if (route.query.get('subject') !== 'open') return;
    assessment.setup.choose({ from: 'open' });
    navigate(href('evaluate'), { replace: true });
  }, [assessment, route]);
  useLayoutEffect(() => {
    const left = forEvaluate.take();
    if (left) assessment.setup.choose(left.subject, left.visit);
    assessment.shown.value = true;
    return () => {
      assessment.shown.value = false;
    };
  }, [assessment]);

  return (
    <div class="evaluate stack">
      <SetupBar setup={assessment.setup} />

      <Findings assessment={assessment} />
    </div>
  );
}

function Findings({ assessment }: { assessment: Assessment }) {
  const { rates, openRow } = assessment;
  const [run, row] = [rates.run.value, openRow.value];
  if (rates.problems.value.length > 0) {
    return (
      <section class="card stack">
        <h2>{t({ ja: 'このままでは評価できません', en: 'This cannot be evaluated yet' })}</h2>
        <ProblemList problems={rates.problems.value} />
        <div class="row">
          <MissingModelButton strategy={assessment.setup.subject.value} />
          <a href={href('build')}>{t({ ja: '「作戦を作る」へ', en: 'Go to Build' })}</a>
        </div>
      </section>
    );
  }
  if (!run) return null;
  const { planned, skipped } = run.results.peek();
  if (planned === 0) {
    return (
      <Notice>
        {skipped.length > 0 &&
          t({
            ja: '評価する作戦と同じ相手は除かれます。',
            en: 'An opponent that is the same as the strategy itself is skipped. ',
          })}
        {t({
          ja: '試合できる相手がいません。ほかの相手を選ぶか、ファイルを加えてください。',
          en: 'There is nobody to play. Choose other opponents, or add files.',
        })}
      </Notice>
    );
  }
  const open = (next: number | null) => {
    openRow.value = next;
  };
  return (
    <div class="evaluate-findings">
      <div class="stack">
        <Summary assessment={assessment} run={run} />
        <Rates run={run} onOpen={open} />
        <Readings assessment={assessment} />
      </div>
      <div class="stack">
        <Comparison assessment={assessment} />
        <Losses run={run} />
        {run.request.rivals && (
          <section class="card evaluate-card">
            <header>
              <h2>{t({ ja: '作戦を知られたら？', en: 'What if they know it?' })}</h2>
            </header>
            <Appraisal
              strategy={assessment.setup.subject.value}
              conditions={{ ...assessment.setup.conditions.value, rivals: run.request.rivals }}
            />
          </section>
        )}
        <BlockUsage run={run} />
      </div>
      <MeasuredWith basis={basisOf(run)} />
      {row !== null && <SeedsDialog run={run} row={row} onClose={() => open(null)} />}
    </div>
  );
}
