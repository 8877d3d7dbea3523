import './charts.css';
import type { ComponentChildren } from 'preact';
import { t } from '../../base/i18n';
import { SideMark } from '../../base/ui/SideMark';
import { ticks } from '../../base/ui/scales';
import { activityPath, scorePath, scoreTicks, timeSpent } from './plots';
import { signed } from './Score';
import { seconds } from './times';
import { INDEX, type Shown, SIDES, type Viewer } from './viewer';

type Props = { viewer: Viewer; shown: Shown };
type PlotEvent = PointerEvent & { currentTarget: HTMLElement };

/** Both scores through the match. */
export function ScoreChart({ viewer, shown }: Props) {
  const { scores, duration_ms, outcome } = shown.summary;
  const marks = scoreTicks(scores);
  const [low, high] = [marks[0] ?? 0, marks.at(-1) ?? 1];
  const [red, blue] = outcome.score.map(signed);
  return (
    <div class="match-score-chart">
      <TimeAxis viewer={viewer} shown={shown}>
        {marks.map((points) => (
          <div
            key={points}
            class="match-gridline"
            style={{ top: `${(100 * (high - points)) / (high - low)}%` }}
          >
            <span>{signed(points)}</span>
          </div>
        ))}
        <svg
          viewBox={`0 ${-high} ${duration_ms} ${high - low}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t({
            ja: `得点の推移。最後は赤 ${red} 点、青 ${blue} 点。`,
            en: `The score over time. It ends at red ${red}, blue ${blue}.`,
          })}
        >
          {SIDES.map((side) => (
            <path key={side} class={`match-${side}`} d={scorePath(scores, INDEX[side], duration_ms)} />
          ))}
        </svg>
      </TimeAxis>
      <div class="match-chart-key">
        {SIDES.map((side) => (
          <span key={side} class={`match-${side}`}>
            <SideMark side={side} />
          </span>
        ))}
      </div>
    </div>
  );
}

/** What each side spent its time on. */
export function Timeline({ viewer, shown }: Props) {
  const { activities, timeline, duration_ms } = shown.summary;
  const used = activities
    .map((activity, index) => ({
      ...activity,
      index,
      spent: timeline.map((spans) => timeSpent(spans, index)),
    }))
    .filter(({ spent }) => spent.some((ms) => ms > 0));
  return (
    <div class="match-timeline">
      <TimeAxis viewer={viewer} shown={shown}>
        {SIDES.map((side) => (
          <div key={side} class="match-lane">
            <SideMark side={side} />
            <svg viewBox={`0 0 ${duration_ms} 1`} preserveAspectRatio="none" aria-hidden="true">
              {used.map(({ index, colour, label }) => (
                <path key={index} fill={colour} d={activityPath(timeline[INDEX[side]], index)}>
                  <title>{t(label)}</title>
                </path>
              ))}
            </svg>
          </div>
        ))}
      </TimeAxis>
      <table class="numeric">
        <thead>
          <tr>
            <th scope="col">{t({ ja: '使った時間（秒）', en: 'Time spent (s)' })}</th>
            <th scope="col">{t({ ja: '赤', en: 'Red' })}</th>
            <th scope="col">{t({ ja: '青', en: 'Blue' })}</th>
          </tr>
        </thead>
        <tbody>
          {used.map(({ index, colour, label, spent }) => (
            <tr key={index}>
              <th scope="row">
                <i style={{ background: colour }} />
                {t(label)}
              </th>
              {SIDES.map((side) => (
                <td key={side}>{seconds(spent[INDEX[side]] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A plot over the match's time, with the current moment marked. Pressing or dragging on it seeks. */
function TimeAxis({ viewer, shown, children }: Props & { children: ComponentChildren }) {
  const length = Math.max(shown.summary.duration_ms, 1);
  const marks = ticks(0, length / 1000, 5, true);
  function seek(event: PlotEvent) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    viewer.playback.stopAt(((event.clientX - left) / width) * length);
  }
  const follow = (event: PlotEvent) => event.currentTarget.hasPointerCapture(event.pointerId) && seek(event);
  return (
    <div
      class="match-plot numeric"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        // A finger may be about to scroll the page.
        if (event.pointerType === 'mouse') seek(event);
      }}
      onPointerUp={follow}
      onPointerMove={follow}
    >
      {children}
      {marks.map((second) => (
        <span key={second} class="match-tick" style={{ left: `${(100_000 * second) / length}%` }}>
          {second === 0 ? t({ ja: '0 秒', en: '0 s' }) : second}
        </span>
      ))}
      <Playhead viewer={viewer} length={length} />
    </div>
  );
}

function Playhead({ viewer, length }: { viewer: Viewer; length: number }) {
  return <div class="match-playhead" style={{ left: `${(100 * viewer.playback.ms.value) / length}%` }} />;
}
