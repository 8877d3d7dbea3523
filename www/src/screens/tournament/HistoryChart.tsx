import { useState } from 'preact/hooks';
import type { RatingReport } from '../../base/core';
import { t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { Plot } from '../../base/ui/Plot';
import { ticksAround } from '../../base/ui/scales';
import { whole } from './figures';
import { Panel } from './Panel';

const HEIGHT = 260;
/** The best have a colour each, and the rest are grey. */
const COLOURS = 8;
const MOST_LINES = 50;

const colourOf = (place: number) =>
  place < COLOURS ? `var(--tournament-line-${place})` : 'var(--line-strong)';

/** Ratings game by game. Pointing reads off a moment, and a name picks out its line. */
export function HistoryChart({ ratings }: { ratings: RatingReport }) {
  const [picked, setPicked] = useState<number | null>(null);
  const [pointed, setPointed] = useState<number | null>(null);
  const { games } = ratings.history;
  const lines = ratings.players
    .slice(0, MOST_LINES)
    .map(({ index, name }, place) => ({ index, name, place, points: ratings.history.ratings[index] ?? [] }));
  const values = lines.flatMap(({ points }) => points.filter((it) => it !== null));
  const levels = ticksAround(Math.min(...values), Math.max(...values), 5);
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const moment = Math.min(pointed ?? Infinity, games.length - 1);
  const played = games[moment] ?? 0;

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
      <Plot
        label={t(title)}
        height={HEIGHT}
        across={{ range: [0, ratings.games], mark: grouped, whole: true }}
        up={{ range: [low, high], mark: whole, ticks: levels }}
        cursor={{ stops: games, at: pointed, onPoint: setPointed }}
      >
        {({ x, y }) =>
          lines
            .toReversed()
            .map(({ index, place, points }) => (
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
            ))
        }
      </Plot>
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
