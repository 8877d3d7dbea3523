import type { SearchProgress } from '../../../base/core';
import { t } from '../../../base/i18n';
import { grouped, percent } from '../../../base/i18n/figures';
import { Plot } from '../../../base/ui/Plot';

const HEIGHT = 150;

const SERIES = [
  { key: 'mean', label: { ja: '平均', en: 'Mean' } },
  { key: 'minimum', label: { ja: 'いちばん苦手な相手', en: 'Worst case' } },
] as const;

/** The win rate of the best so far, over the matches spent. */
export function HistoryChart({ progress: { history, budget } }: { progress: SearchProgress }) {
  const last = history.at(-1);
  const end = Math.max(budget, last?.matches ?? 0);
  const series = history.some(({ mean, minimum }) => mean !== minimum) ? SERIES : SERIES.slice(0, 1);
  return (
    <figure class="trees-chart">
      <Plot
        label={t({ ja: '勝率の移り変わり', en: 'Win rate over the search' })}
        height={HEIGHT}
        across={{ range: [0, end], mark: grouped, whole: true, title: t({ ja: '試合', en: 'matches' }) }}
        up={{ range: [0, 1], mark: (rate) => `${rate * 100}%`, ticks: [0, 0.5, 1] }}
      >
        {({ x, y }) =>
          series.map(({ key }) => (
            <g key={key} data-series={key}>
              <polyline points={history.map((point) => `${x(point.matches)},${y(point[key])}`).join(' ')} />
              {last && <circle cx={x(last.matches)} cy={y(last[key])} r={4} />}
            </g>
          ))
        }
      </Plot>
      <figcaption class="row muted">
        {series.map(({ key, label }) => (
          <span key={key} data-series={key}>
            {t(label)} <b class="numeric">{last && percent(last[key])}</b>
          </span>
        ))}
        {t({
          ja: '探索に使ったシードでの暫定の値で、高めに出ます。',
          en: 'Provisional: on the search’s own seeds, rates come out high.',
        })}
      </figcaption>
    </figure>
  );
}
