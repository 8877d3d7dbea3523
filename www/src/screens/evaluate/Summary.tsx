import { t } from '../../base/i18n';
import { percent, tenths } from '../../base/i18n/figures';
import type { EvaluationRun } from '../../shared/evaluation/run';
import type { Assessment } from './assessment';
import { RunStatus } from './RunStatus';

/** The mean and the minimum. */
export function Summary({ assessment, run }: { assessment: Assessment; run: EvaluationRun }) {
  const { mean, standard_error, interval, minimum, minimum_opponent } = run.results.value.candidates[0] ?? {};
  const [low, high] = interval?.map(percent) ?? [];
  const rows = run.results.value.candidates[0]?.opponents ?? [];
  const asHard =
    rows.filter((row) => row.rate === minimum && row.wins + row.draws + row.losses > 0).length - 1;
  const worst = minimum_opponent && t(minimum_opponent);
  return (
    <section
      class="card stack evaluate-summary"
      aria-label={t({ ja: '評価のまとめ', en: 'Summary' })}
      aria-busy={run.state.value === 'running'}
    >
      <dl class="numeric">
        <div>
          <dt>{t({ ja: '平均勝率', en: 'Mean win rate' })}</dt>
          <dd class="evaluate-mean">
            <strong>{mean == null ? '—' : percent(mean)}</strong>
            {standard_error != null && ` ± ${tenths(standard_error)}`}
          </dd>
          {interval && (
            <dd class="muted">
              {t({
                ja: `本当の勝率は、おそらく ${low}〜${high}`,
                en: `The true rate is very likely ${low} to ${high}`,
              })}
            </dd>
          )}
        </div>
        <div>
          <dt>{t({ ja: '最低勝率', en: 'Lowest win rate' })}</dt>
          <dd class="evaluate-minimum">
            <strong>{minimum == null ? '—' : percent(minimum)}</strong>
          </dd>
          {worst && minimum !== 1 && (
            <dd class="muted">
              {t({ ja: 'いちばん苦手な相手: ', en: 'Hardest opponent: ' })}
              <bdi>{worst}</bdi>
              {asHard > 0 && t({ ja: `（ほかに同率 ${asHard}）`, en: ` (and ${asHard} more as hard)` })}
            </dd>
          )}
        </div>
      </dl>
      <RunStatus
        run={run}
        label={t({ ja: '評価中', en: 'Evaluating' })}
        onCancel={() => assessment.cancel()}
        onRetry={() => assessment.resume()}
      />
    </section>
  );
}
