import type { Curve, Rate } from '../../base/core';
import { t } from '../../base/i18n';
import { percent } from '../../base/i18n/figures';
import { Plot } from '../../base/ui/Plot';
import { catalogue } from '../../shared/game';

const HEIGHT = 250;

/** The win rate over a number's values. The band is the 95% interval of the change from now. */
export function CurveChart({ curve, base }: { curve: Curve; base: Rate }) {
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
  const param = catalogue.value.robot.find(({ name }) => name === curve.name);
  const label = t(curve.label);

  return (
    <div class="robots-curve">
      <Plot
        label={t({ ja: `${label}と勝率のグラフ`, en: `Win rate by ${label}` })}
        height={HEIGHT}
        across={{
          range: across,
          mark: String,
          whole: param?.kind === 'integer',
          title: param?.unit ? `${label} (${t(param.unit)})` : label,
        }}
        up={{
          range: up,
          mark: (rate) => `${Math.round(rate * 100)}%`,
          title: t({ ja: '勝率', en: 'Win rate' }),
        }}
      >
        {({ x, y }) => {
          const line = (part: typeof points, key: 'rate' | 'low' | 'high') =>
            part.map((it) => `${x(it.value)},${y(it[key])}`).join(' ');
          const [now, top] = [x(values[curve.now] ?? 0), y(up[1])];
          return (
            <>
              <line class="robots-now" x1={now} x2={now} y1={top - 4} y2={y(up[0])} />
              <text x={Math.max(now, x(across[0]) + 24)} y={top - 9} text-anchor="middle">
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
            </>
          );
        }}
      </Plot>
    </div>
  );
}
