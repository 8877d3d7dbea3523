import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Text, t } from '../../../base/i18n';
import { percent, tenths } from '../../../base/i18n/figures';
import { href, navigate, type Route } from '../../../base/router';
import { RateBar } from '../../../shared/evaluation/RateBar';
import './rows.css';

export type Row = {
  /** What names it in the address. */
  id: string;
  place: number;
  title: string;
  /** Missing until it has been measured. */
  mean?: { rate: number; standard_error: number; interval: [number, number] };
  aside: string;
  /** Whether it cannot be told from the open row. */
  tied?: boolean;
  detail: () => ComponentChildren;
};

type Props = { page: string; route: Route; rows: Row[]; titles: [name: Text, aside: Text] };

/** Trees with their win rates. The one that the address names is open. */
export function Rows({ page, route, rows, titles: [name, aside] }: Props) {
  const open = route.path[1];
  const opened = useRef<HTMLButtonElement>(null);
  // Closing a long row above would carry this one out of sight.
  useLayoutEffect(() => opened.current?.scrollIntoView({ block: 'nearest' }), [open]);
  return (
    <div class="card trees-rows">
      <div class="trees-row muted" aria-hidden>
        <span class="trees-name">{t(name)}</span>
        <span class="trees-mean">{t({ ja: '平均の勝率', en: 'Mean win rate' })}</span>
        <span class="trees-aside">{t(aside)}</span>
      </div>
      <ol>
        {rows.map(({ id, place, title, mean, aside: words, tied, detail }) => (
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
              <span class="trees-mean numeric">
                {mean && `${percent(mean.rate)} `}
                {mean && <small>± {tenths(mean.standard_error)}</small>}
              </span>
              <RateBar rate={mean?.rate ?? 0} interval={mean?.interval} />
              <span class="trees-aside muted">
                <span class="trees-aside-title">{t(aside)}: </span>
                {words}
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
