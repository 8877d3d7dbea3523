import { useRef, useState } from 'preact/hooks';
import type { RatingReport } from '../core';
import { t } from '../i18n';
import { useSize } from '../match/useSize';
import { grouped, ticks, whole } from './figures';
import { Panel } from './Panel';

const HEIGHT = 260;
const MARGIN = { top: 10, right: 22, bottom: 22, left: 44 };
/** The best have a colour each, and the rest are grey. */
const COLOURS = 8;
const MOST_LINES = 50;

const colourOf = (place: number) =>
  place < COLOURS ? `var(--tournament-line-${place})` : 'var(--line-strong)';

/** Ratings game by game. Pointing reads off a moment, and a name picks out its line. */
export function HistoryChart({ ratings }: { ratings: RatingReport }) {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box, 'css').value;
  const [picked, setPicked] = useState<number | null>(null);
  const [pointed, setPointed] = useState<number | null>(null);
  const { games } = ratings.history;
  const lines = ratings.players
    .slice(0, MOST_LINES)
    .map(({ index, name }, place) => ({ index, name, place, points: ratings.history.ratings[index] ?? [] }));
  const values = lines.flatMap(({ points }) => points.filter((it) => it !== null));
  const levels = ticks(Math.min(...values), Math.max(...values), 5);
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const x = (played: number) => MARGIN.left + ((width - MARGIN.left - MARGIN.right) * played) / ratings.games;
  const y = (rating: number) =>
    MARGIN.top + ((HEIGHT - MARGIN.top - MARGIN.bottom) * (high - rating)) / (high - low);
  const moment = Math.min(pointed ?? Infinity, games.length - 1);
  const played = games[moment] ?? 0;

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const distances = games.map((it) =>
      Math.abs(x(it) - (clientX - currentTarget.getBoundingClientRect().left)),
    );
    setPointed(distances.indexOf(Math.min(...distances)));
  }

  const title = { ja: 'レーティングの推移', en: 'Rating history' };
  const running = {
    ja: '一括推定には途中の値がないので、イロレーティングの推移を描いています。',
    en: 'A fit has no values along the way, so these are the running Elo ratings.',
  };
  return (
    <Panel
      title={title}
      note={ratings.method.system === 'fit' ? running : undefined}
      actions={
        <span class="muted numeric">
          {t({ ja: `${grouped(played)} 試合の時点`, en: `After game ${grouped(played)}` })}
        </span>
      }
    >
      <div ref={box} class="tournament-chart" style={{ height: `${HEIGHT}px` }}>
        {width > 0 && (
          <svg
            width={width}
            height={HEIGHT}
            role="img"
            aria-label={t(title)}
            onPointerMove={point}
            onPointerDown={point}
            onPointerLeave={() => setPointed(null)}
          >
            {levels.map((level) => (
              <g key={level}>
                <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(level)} y2={y(level)} />
                <text x={MARGIN.left - 6} y={y(level) + 4} text-anchor="end">
                  {whole(level)}
                </text>
              </g>
            ))}
            {ticks(0, ratings.games, width / 100)
              .filter((tick) => tick <= ratings.games)
              .map((tick) => (
                <text key={tick} x={x(tick)} y={HEIGHT - 4} text-anchor="middle">
                  {grouped(tick)}
                </text>
              ))}
            {pointed !== null && (
              <line x1={x(played)} x2={x(played)} y1={MARGIN.top} y2={y(low)} class="tournament-cursor" />
            )}
            {lines.toReversed().map(({ index, place, points }) => (
              <polyline
                key={index}
                points={points
                  .flatMap((it, at) =>
                    it === null ? [] : `${x(games[at] ?? 0).toFixed(1)},${y(it).toFixed(1)}`,
                  )
                  .join(' ')}
                stroke={colourOf(place)}
                stroke-width={picked === index ? 3 : place < COLOURS ? 1.75 : 1}
                opacity={picked === index ? 1 : picked !== null ? 0.15 : place < COLOURS ? 1 : 0.4}
              />
            ))}
          </svg>
        )}
      </div>
      <div class="tournament-legend">
        {lines.map(({ index, name, place, points }) => {
          const rating = points[moment];
          return (
            <button
              key={index}
              type="button"
              aria-pressed={picked === index}
              onClick={() => setPicked(picked === index ? null : index)}
            >
              <i style={{ background: colourOf(place) }} />
              <bdi>{name}</bdi>
              <span class="muted numeric">{typeof rating === 'number' ? whole(rating) : '–'}</span>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}
