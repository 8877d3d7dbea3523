import { useState } from 'preact/hooks';
import type { Showing } from '../../../base/core';
import { lang, t } from '../../../base/i18n';
import { grouped, record } from '../../../base/i18n/figures';
import { Plot } from '../../../base/ui/Plot';
import { OPPONENTS } from '../words';
import type { Point } from './stored';

const HEIGHT = 190;
/** Beyond this many points, their dots would hide the line. */
const MOST_DOTS = 30;

const percent = (rate: number) => `${Math.round(rate * 100)}%`;

/** The win rate against each standard opponent over the games of self-play. Pointing reads off a moment. */
export function Curves({ points, planned }: { points: Point[]; planned: number }) {
  const [pointed, setPointed] = useState<number | null>(null);
  const at = pointed !== null && pointed < points.length ? pointed : null;
  const cursor = { stops: points.map(({ games }) => games), at, onPoint: setPointed };
  return (
    <div>
      <div class="learn-curves">
        {OPPONENTS.map((opponent, index) => (
          <Curve
            key={opponent.name.en}
            opponent={opponent}
            points={points.flatMap(({ games, against }) =>
              against[index] ? { games, ...against[index] } : [],
            )}
            planned={planned}
            cursor={cursor}
          />
        ))}
      </div>
      <p class="muted">
        {t({
          ja: '横軸は自分と対局した数。帯は 95% 区間で、この幅の上下は運でも起きます。引き分けは半分の勝ちなので、間違えない相手には 50% が最高です。',
          en: 'Across: games of self-play. The band is the 95% interval: luck alone moves a point that far. A draw is half a win, so 50% is the best there is against a flawless opponent.',
        })}
      </p>
    </div>
  );
}

type Props = {
  opponent: (typeof OPPONENTS)[number];
  points: (Showing & { games: number })[];
  planned: number;
  cursor: NonNullable<Parameters<typeof Plot>[0]['cursor']>;
};

function Curve({ opponent, points, planned, cursor }: Props) {
  const shown = points.at(cursor.at ?? -1);
  const untrained = points.find(({ games }) => games === 0);
  const name = t(opponent.name);
  const compact = new Intl.NumberFormat(lang.value, { notation: 'compact', maximumFractionDigits: 2 });
  return (
    <figure class="learn-curve">
      <figcaption>
        <span>
          <b>{t({ ja: `対 ${name}`, en: `Against ${name}` })}</b>{' '}
          <span class="muted">{t(opponent.about)}</span>
        </span>
        <strong class="numeric">{shown ? percent(shown.rate) : '–'}</strong>
        <span class="muted numeric">
          {shown
            ? `${t(moment(shown.games))}: ${t(record(shown))}`
            : t({ ja: 'まだ測っていません', en: 'Not measured yet' })}
        </span>
      </figcaption>
      <Plot
        label={t({ ja: `${name}に対する勝率の移り変わり`, en: `Win rate against ${name} over the training` })}
        height={HEIGHT}
        across={{ range: [0, planned], mark: compact.format, whole: true }}
        up={{ range: [0, 1], mark: percent, ticks: [0, 0.25, 0.5, 0.75, 1] }}
        cursor={cursor}
      >
        {({ x, y }) => {
          const trace = (height: (point: Showing) => number) =>
            points.map((point) => `${x(point.games).toFixed(1)},${y(height(point)).toFixed(1)}`);
          const [low, high] = [trace(({ interval }) => interval[0]), trace(({ interval }) => interval[1])];
          return (
            <>
              <polygon points={[...high, ...low.reverse()].join(' ')} />
              {untrained && (
                <g class="learn-untrained">
                  <line x1={x(0)} x2={x(planned)} y1={y(untrained.rate)} y2={y(untrained.rate)} />
                  <text
                    x={x(planned)}
                    y={y(untrained.rate) + (untrained.rate < 0.12 ? -6 : 15)}
                    text-anchor="end"
                  >
                    {t(moment(0))} {percent(untrained.rate)}
                  </text>
                </g>
              )}
              <polyline points={trace(({ rate }) => rate).join(' ')} />
              {points
                .filter((point) => points.length <= MOST_DOTS || point === shown || point === untrained)
                .map((point) => (
                  <circle
                    key={point.games}
                    cx={x(point.games)}
                    cy={y(point.rate)}
                    r={point === shown || point === untrained ? 4.5 : 2.5}
                    data-untrained={point === untrained || undefined}
                  />
                ))}
            </>
          );
        }}
      </Plot>
    </figure>
  );
}

function moment(games: number) {
  return games === 0
    ? { ja: '学習前', en: 'Untrained' }
    : { ja: `${grouped(games)} 局の時点`, en: `At ${grouped(games)}` };
}
