import './review.css';
import { t } from '../../base/i18n';
import type { Shown, Viewer } from './viewer';

/** The reviewed side's chances, above the scrubber and to its scale. The review tells the same in words. */
export function Chances({ viewer: { reviewer }, shown }: { viewer: Viewer; shown: Shown }) {
  const current = reviewer.current.value;
  if (reviewer.isLine(shown.request)) return null;
  const review = current?.run?.findings.value;
  const { chances = [], moments = [], lost_at_ms = null } = review ?? {};
  const across = (ms: number) => (100 * ms) / Math.max(shown.summary.duration_ms, 1);
  // The end is known from the start, and is joined to the rest once all of that is.
  const drawn = review?.cause ? chances : chances.slice(0, -1);
  const line = (key: 'best' | 'as_played') =>
    drawn.map((it) => `${across(it.ms)},${100 - 100 * it[key]}`).join(' ');
  return (
    <div class={`chances match-${current?.side ?? 'red'}`} aria-hidden>
      <div class="chances-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="presentation">
          <polygon
            class="chances-area"
            points={`0,100 ${line('best')} ${across(drawn.at(-1)?.ms ?? 0)},100`}
          />
          <line class="chances-half" x1={0} x2={100} y1={50} y2={50} />
          <polyline class="chances-best" points={line('best')} />
          <polyline class="chances-own" points={line('as_played')} />
          {lost_at_ms !== null && (
            <line class="chances-lost" x1={across(lost_at_ms)} x2={across(lost_at_ms)} y1={0} y2={100} />
          )}
        </svg>
        {moments.map((moment, index) => (
          <b
            key={moment.ms}
            class="review-number"
            style={{ left: `${across(moment.ms)}%` }}
            title={t(moment.text)}
            onPointerDown={() => reviewer.goTo(moment)}
          >
            {index + 1}
          </b>
        ))}
      </div>
      <div class="chances-key match-position muted">
        {drawn.length > 0 && [
          <span key="best" class="chances-best">
            {t({ ja: '最善の勝率', en: 'Best chance' })}
          </span>,
          <span key="own" class="chances-own">
            {t({ ja: '作戦のまま', en: 'As played' })}
          </span>,
          lost_at_ms !== null && (
            <span key="lost" class="chances-lost">
              {t({ ja: 'ここで負け', en: 'Lost here' })}
            </span>
          ),
        ]}
      </div>
    </div>
  );
}
