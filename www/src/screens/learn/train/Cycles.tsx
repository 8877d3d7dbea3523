import { Crown } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Cycle } from '../../../base/core';
import { t } from '../../../base/i18n';
import { grouped, record } from '../../../base/i18n/figures';

const MOST_SHOWN = 100;

const PARTS = [
  { key: 'losses', label: { ja: '負け', en: 'lost' } },
  { key: 'draws', label: { ja: '引き分け', en: 'drawn' } },
  { key: 'wins', label: { ja: '最新の勝ち', en: 'the latest won' } },
] as const;

/** Each cycle's match of the latest network against the best so far. */
export function Cycles({ cycles }: { cycles: Cycle[] }) {
  const [pointed, setPointed] = useState<number | null>(null);
  const skipped = Math.max(0, cycles.length - MOST_SHOWN);
  const promoted = cycles.filter((cycle) => cycle.promoted).length;
  const tell = (index: number) => {
    const cycle = cycles[index];
    if (!cycle) return '';
    const [games, { ja, en }] = [grouped(cycle.games), record(cycle)];
    return t({
      ja: `${index + 1} 回目（${games} 局の時点）: ${ja}で${cycle.promoted ? '交代' : '交代なし'}`,
      en: `Cycle ${index + 1}, after ${games} games: ${en}; ${cycle.promoted ? 'the new best' : 'the best stays'}`,
    });
  };
  return (
    <figure class="learn-cycles">
      <figcaption class="row">
        <b>{t({ ja: '最新 対 これまでの最強', en: 'Latest against best' })}</b>
        {PARTS.toReversed().map(({ key, label }) => (
          <span key={key} class="muted">
            <i data-part={key} /> {t(label)}
          </span>
        ))}
        <span class="muted">
          <Crown size={13} aria-hidden />{' '}
          {t({
            ja: `最強が交代（${cycles.length} 回中 ${promoted} 回）`,
            en: `became the best (${promoted} of ${cycles.length})`,
          })}
        </span>
      </figcaption>
      <ol onPointerLeave={() => setPointed(null)}>
        {cycles.slice(skipped).map((cycle, place) => (
          <li key={skipped + place} onPointerEnter={() => setPointed(skipped + place)}>
            <span class="visually-hidden">{tell(skipped + place)}</span>
            <Crown size={13} aria-hidden style={{ visibility: cycle.promoted ? undefined : 'hidden' }} />
            {PARTS.map(({ key }) => (
              <i key={key} data-part={key} style={{ flexGrow: cycle[key] }} />
            ))}
          </li>
        ))}
      </ol>
      <p class="muted numeric" aria-hidden>
        {tell(pointed ?? cycles.length - 1)}
      </p>
    </figure>
  );
}
