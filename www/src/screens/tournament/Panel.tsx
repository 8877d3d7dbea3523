import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { type Text, t } from '../../base/i18n';

type Props = { title: Text; note?: Text; actions?: ComponentChildren; children: ComponentChildren };

/** A titled card of the results. */
export function Panel({ title, note, actions, children }: Props) {
  const id = useId();
  return (
    <section class="card tournament-panel" aria-labelledby={id}>
      <div class="row tournament-head">
        <h2 id={id}>{t(title)}</h2>
        {actions}
      </div>
      {children}
      {note && <p class="muted">{t(note)}</p>}
    </section>
  );
}

/** A value and its interval on a scale from `low` to `high`. */
export function IntervalBar(props: { value: number; interval: [number, number]; low: number; high: number }) {
  const { value, interval, low, high } = props;
  const at = (point: number) => (100 * (point - low)) / (high - low || 1);
  return (
    <span class="tournament-interval" aria-hidden>
      <span style={{ left: `${at(interval[0])}%`, right: `${100 - at(interval[1])}%` }} />
      <b style={{ left: `${at(value)}%` }} />
    </span>
  );
}
