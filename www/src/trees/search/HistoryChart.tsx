import { useRef } from 'preact/hooks';
import type { SearchProgress } from '../../core';
import { grouped, percent } from '../../evaluate/figures';
import { t } from '../../i18n';
import { useSize } from '../../match/useSize';

const HEIGHT = 150;
const MARGIN = { left: 40, right: 10, top: 8, bottom: 22 };

const SERIES = [
  { key: 'mean', label: { ja: '平均', en: 'Mean' } },
  { key: 'minimum', label: { ja: 'いちばん苦手な相手', en: 'Worst case' } },
] as const;

/** The win rate of the best so far, over the matches spent. */
export function HistoryChart({ progress: { history, budget } }: { progress: SearchProgress }) {
  const box = useRef<HTMLElement>(null);
  const { width } = useSize(box, 'css').value;
  const last = history.at(-1);
  const end = Math.max(budget, last?.matches ?? 0);
  const x = (matches: number) => MARGIN.left + (matches / end) * (width - MARGIN.left - MARGIN.right);
  const y = (rate: number) => MARGIN.top + (1 - rate) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const series = history.some(({ mean, minimum }) => mean !== minimum) ? SERIES : SERIES.slice(0, 1);
  return (
    <figure class="trees-chart" ref={box}>
      <svg
        height={HEIGHT}
        role="img"
        aria-label={t({ ja: '勝率の移り変わり', en: 'Win rate over the search' })}
      >
        {[0, 0.5, 1].map((rate) => (
          <g key={rate}>
            <line x1={x(0)} x2={x(end)} y1={y(rate)} y2={y(rate)} />
            <text x={x(0) - 6} y={y(rate) + 4} text-anchor="end">
              {rate * 100}%
            </text>
          </g>
        ))}
        <text x={x(0)} y={HEIGHT - 4}>
          0
        </text>
        <text x={x(end)} y={HEIGHT - 4} text-anchor="end">
          {t({ ja: `${grouped(end)} 試合`, en: `${grouped(end)} matches` })}
        </text>
        {series.map(({ key }) => (
          <g key={key} data-series={key}>
            <polyline points={history.map((point) => `${x(point.matches)},${y(point[key])}`).join(' ')} />
            {last && <circle cx={x(last.matches)} cy={y(last[key])} r={4} />}
          </g>
        ))}
      </svg>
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
