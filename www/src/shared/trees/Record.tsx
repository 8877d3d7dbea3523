import type { Seeds } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { percent, tenths } from '../../base/i18n/figures';
import { RateBar } from '../evaluation/RateBar';

type Against = { name: Text; rate: number; interval?: [number, number] };

/** How a tree did, on seeds that its search never used. */
type Results = { mean: number; standard_error: number; seeds: Seeds; opponents: Against[] };

const HARDEST_SHOWN = 5;

export function seedsInWords({ start, end }: Seeds): string {
  return t({
    ja: `探索に使っていないシード ${start}〜${end - 1} で測りました。± は標準誤差です。`,
    en: `Measured on seeds ${start} to ${end - 1}, which the search never used. ± is the standard error.`,
  });
}

/** The mean, and each opponent from the hardest on. */
export function Record({ mean, standard_error, seeds, opponents }: Results) {
  const sorted = opponents.toSorted((a, b) => a.rate - b.rate);
  const rest = sorted.slice(HARDEST_SHOWN);
  return (
    <>
      <dl class="trees-figures">
        <div>
          <dt>
            {t(
              sorted.length > 1 ? { ja: '平均の勝率', en: 'Mean win rate' } : { ja: '勝率', en: 'Win rate' },
            )}
          </dt>
          <dd>
            {percent(mean)} <small>± {tenths(standard_error)}</small>
          </dd>
        </div>
        {sorted[0] && sorted.length > 1 && (
          <div>
            <dt>{t({ ja: 'いちばん苦手な相手', en: 'Worst case' })}</dt>
            <dd>{percent(sorted[0].rate)}</dd>
          </div>
        )}
      </dl>
      <Rates of={sorted.slice(0, HARDEST_SHOWN)} />
      {rest.length > 0 && (
        <details>
          <summary>{t({ ja: `ほかの相手（${rest.length}）`, en: `The other ${rest.length}` })}</summary>
          <Rates of={rest} />
        </details>
      )}
      <p class="muted">{seedsInWords(seeds)}</p>
    </>
  );
}

function Rates({ of }: { of: Against[] }) {
  return (
    <ul class="trees-rates">
      {of.map(({ name, rate, interval }, index) => (
        <li key={index}>
          <bdi>{t(name)}</bdi>
          <RateBar rate={rate} interval={interval} />
          <span class="numeric">{percent(rate)}</span>
        </li>
      ))}
    </ul>
  );
}
