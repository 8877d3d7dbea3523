import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Text, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { href, navigate, type Route } from '../../../base/router';
import { RateBar } from '../../../shared/evaluation/RateBar';
import { readingName } from '../../../shared/team/words';
import './rows.css';

export type Row = {
  /** What names it in the address. */
  id: string;
  place: number;
  title: string;
  /** By reading, each missing until it has been measured. */
  rates: ({ rate: number; interval: [number, number] } | null)[];
  /** Whether it cannot be told from the open row. */
  tied?: boolean;
  detail: () => ComponentChildren;
};

type Props = { page: string; route: Route; rows: Row[]; title: Text; readings: string[] };

/** Trees with their win rates. The one that the address names is open. */
export function Rows({ page, route, rows, title: name, readings }: Props) {
  const open = route.path[1];
  const opened = useRef<HTMLButtonElement>(null);
  // Closing a long row above would carry this one out of sight.
  useLayoutEffect(() => opened.current?.scrollIntoView({ block: 'nearest' }), [open]);
  return (
    <div class="card trees-rows">
      <div class="trees-row muted" aria-hidden>
        <span class="trees-name">{t(name)}</span>
        <span class="trees-means">
          {readings.map((reading) => (
            <span key={reading}>{readingName({ name: reading })}</span>
          ))}
        </span>
      </div>
      <ol>
        {rows.map(({ id, place, title, rates, tied, detail }) => (
          <li key={id} data-tied={tied || undefined}>
            <button
              type="button"
              class="trees-row"
              ref={id === open ? opened : undefined}
              aria-expanded={id === open}
              onClick={() => navigate(href('trees', id === open ? [page] : [page, id]), { replace: true })}
            >
              <span class="trees-place numeric">{place}</span>
              <b class="trees-name">{title}</b>
              <span class="trees-means numeric">
                {readings.map((reading, at) => (
                  <span key={reading}>
                    <span class="trees-reading muted">{readingName({ name: reading })}</span>
                    <span>{rates[at] ? percent(rates[at].rate) : '—'}</span>
                    <RateBar rate={rates[at]?.rate ?? 0} interval={rates[at]?.interval} />
                  </span>
                ))}
              </span>
              <ChevronDown size={18} aria-hidden />
            </button>
            {id === open && detail()}
          </li>
        ))}
      </ol>
    </div>
  );
}
