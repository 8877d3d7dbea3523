import { useRef } from 'preact/hooks';
import type { Curve, Rate } from '../core';
import { percent } from '../evaluate/figures';
import { t } from '../i18n';
import { useSize } from '../match/useSize';
import { catalogue } from '../shell/game';
import { scale, ticks } from './scales';

const HEIGHT = 250;
const MARGIN = { top: 24, right: 18, bottom: 42, left: 44 };

/** The win rate over a number's values. The band is the 95% interval of the change from now. */
export function CurveChart({ curve, base }: { curve: Curve; base: Rate }) {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box, 'css').value;
  const points = curve.points.map(({ value, mean, gain, words }) => {
    const [low = 0, high = 0] = gain.interval.map((end) => Math.min(1, Math.max(0, base.rate + end)));
    return { value: Number(value), rate: mean.rate, low, high, words };
  });
  const values = points.map(({ value }) => value);
  const across: [number, number] = [Math.min(...values), Math.max(...values)];
  const up: [number, number] = [
    Math.max(0, Math.min(...points.map(({ low }) => low)) - 0.05),
    Math.min(1, Math.max(...points.map(({ high }) => high)) + 0.05),
  ];
  const [right, floor] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const [x, y] = [scale(across, [MARGIN.left, right]), scale(up, [floor, MARGIN.top])];
  const line = (part: typeof points, key: 'rate' | 'low' | 'high') =>
    part.map((it) => `${x(it.value)},${y(it[key])}`).join(' ');
  const param = catalogue.value.robot.find(({ name }) => name === curve.name);
  const [label, now] = [t(curve.label), x(values[curve.now] ?? 0)];

  return (
    <div ref={box} class="robots-curve">
      {width > 0 && (
        <svg
          width={width}
          height={HEIGHT}
          role="img"
          aria-label={t({ ja: `${label}と勝率のグラフ`, en: `Win rate by ${label}` })}
        >
          <text x={0} y={12}>
            {t({ ja: '勝率', en: 'Win rate' })}
          </text>
          {ticks(...up, 5).map((rate) => (
            <g key={rate}>
              <line class="robots-grid" x1={MARGIN.left} x2={right} y1={y(rate)} y2={y(rate)} />
              <text x={MARGIN.left - 8} y={y(rate) + 4} text-anchor="end">
                {Math.round(rate * 100)}%
              </text>
            </g>
          ))}
          {ticks(...across, width / 70, param?.kind === 'integer').map((value) => (
            <text key={value} x={x(value)} y={floor + 18} text-anchor="middle">
              {value}
            </text>
          ))}
          <text x={right} y={HEIGHT - 4} text-anchor="end">
            {param?.unit ? `${label} (${t(param.unit)})` : label}
          </text>
          <line class="robots-now" x1={now} x2={now} y1={MARGIN.top - 4} y2={floor} />
          <text x={Math.max(now, MARGIN.left + 24)} y={MARGIN.top - 9} text-anchor="middle">
            {t({ ja: 'いま', en: 'now' })}
          </text>
          <polygon
            class="robots-band"
            points={`${line(points, 'high')} ${line(points.toReversed(), 'low')}`}
          />
          <polyline points={line(points, 'rate')} />
          {curve.dips.map(({ from, to }) => (
            <polyline key={from} class="robots-dip" points={line(points.slice(from, to + 1), 'rate')} />
          ))}
          {points.map(({ value, rate, words }, at) => (
            <circle key={value} cx={x(value)} cy={y(rate)} r={at === curve.now ? 5.5 : 3}>
              <title>{`${t(words)}: ${percent(rate)}`}</title>
            </circle>
          ))}
        </svg>
      )}
    </div>
  );
}
