import { t } from '../../base/i18n';
import { percent, tenths } from '../../base/i18n/figures';
import { Button } from '../../base/ui';
import type { EvaluationRun } from '../../shared/evaluation/run';
import { readingName } from '../../shared/team/words';
import type { Assessment } from './assessment';
import { RunStatus } from './RunStatus';

/** The mean under each reading, and the minimum. */
export function Summary({ assessment, run }: { assessment: Assessment; run: EvaluationRun }) {
  const { setup, byReading } = assessment;
  const readings = setup.requests.value;
  const { minimum, minimum_opponent } = run.results.value.candidates[0] ?? {};

  const rows = run.results.value.candidates[0]?.opponents ?? [];
  const asHard =
    rows.filter((row) => row.rate === minimum && row.wins + row.draws + row.losses > 0).length - 1;
  const worst = minimum_opponent && t(minimum_opponent);
  return (
    <section
      class="card stack evaluate-summary"
      aria-label={t({ ja: '評価のまとめ', en: 'Summary' })}
      aria-busy={byReading.some((it) => it.run.value?.state.value === 'running')}
    >
      <dl class="numeric">
        {readings.map(({ choice }, at) => (
          <Mean
            key={choice?.name}
            run={byReading[at]?.run.value}
            title={choice ? readingName(choice) : t({ ja: '平均勝率', en: 'Mean win rate' })}
          />
        ))}
        {!run.request.rivals && (
          <div>
            {' '}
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
            )}{' '}
          </div>
        )}
      </dl>
      {readings.length > 1 && (
        <div class="row">
          <span class="muted">{t({ ja: 'くわしく見る読み方', en: 'The details below are' })}</span>
          {readings.map(
            ({ choice }, at) =>
              choice && (
                <Button
                  key={choice.name}
                  aria-pressed={at === setup.studied.value}
                  onClick={() => {
                    setup.reading.value = choice.name;
                  }}
                >
                  {readingName(choice)}
                </Button>
              ),
          )}
        </div>
      )}
      <RunStatus
        run={run}
        label={t({ ja: '評価中', en: 'Evaluating' })}
        onCancel={() => assessment.cancel()}
        onRetry={() => assessment.resume()}
      />
    </section>
  );
}

function Mean({ run, title }: { run?: EvaluationRun | null; title: string }) {
  const { mean, standard_error, interval } = run?.results.value.candidates[0] ?? {};
  const [low, high] = interval?.map(percent) ?? [];
  return (
    <div>
      <dt>{title}</dt>
      <dd class="evaluate-mean">
        <strong>{mean == null ? '—' : percent(mean)}</strong>
        {standard_error != null && ` ± ${tenths(standard_error)}`}
      </dd>
      {interval && (
        <dd class="muted">
          {run?.state.value === 'done'
            ? t({
                ja: `本当の勝率は、おそらく ${low}〜${high}`,
                en: `The true rate is very likely ${low} to ${high}`,
              })
            : t({ ja: '途中までの結果', en: 'A partial result' })}
        </dd>
      )}
    </div>
  );
}
