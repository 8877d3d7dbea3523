import { Circle, Triangle, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { Button, Dialog } from '../../base/ui';
import { type EvaluationRun, MOST_SEEDS_KEPT } from '../../shared/evaluation/run';
import { openMatch } from '../../shared/handover';

const PAGE = 200;

/** In the order in which they are offered. */
const RESULTS = [
  { points: 2, name: 'win', icon: Circle, label: { ja: '勝ち', en: 'Won' } },
  { points: 1, name: 'draw', icon: Triangle, label: { ja: '引き分け', en: 'Drawn' } },
  { points: 0, name: 'loss', icon: X, label: { ja: '負け', en: 'Lost' } },
];

/** The result on each seed against one opponent. A seed opens its replay. */
export function SeedsDialog({ run, row, onClose }: { run: EvaluationRun; row: number; onClose: () => void }) {
  const [only, setOnly] = useState<number | null>(null);
  const [limit, setLimit] = useState(PAGE);
  const { candidates, seeds } = run.results.value;
  const against = candidates[0]?.opponents[row];
  if (!against) return null;
  const matches = run.pointsAgainst(row).map((points, index) => ({ points, seed: seeds.start + index }));
  const listed = matches.filter(({ points }) => only === null || points === only);
  const [name, kept] = [t(against.name), grouped(MOST_SEEDS_KEPT)];
  return (
    <Dialog wide title={t({ ja: `「${name}」との試合`, en: `Matches against “${name}”` })} onClose={onClose}>
      <div class="stack">
        <div class="row numeric">
          <Button aria-pressed={only === null} onClick={() => setOnly(null)}>
            {t({ ja: 'すべて', en: 'All' })} {grouped(matches.length)}
          </Button>
          {RESULTS.map(({ points, icon, label }) => {
            const count = matches.filter((match) => match.points === points).length;
            return (
              <Button
                key={points}
                icon={icon}
                aria-pressed={only === points}
                disabled={count === 0}
                onClick={() => setOnly(points)}
              >
                {t(label)} {grouped(count)}
              </Button>
            );
          })}
        </div>
        <p class="muted">
          {t({
            ja: '数字はシード（その試合の運を決める番号）です。押すと、その試合を再生します。',
            en: 'Each number is a seed, which fixes a match’s luck. Press one to watch that match. ',
          })}
          {seeds.end - seeds.start > MOST_SEEDS_KEPT &&
            t({ ja: `ここに並ぶのは最初の ${kept} 個です。`, en: `The first ${kept} are listed here.` })}
        </p>
        <ul class="evaluate-seeds numeric">
          {listed.slice(0, limit).map(({ seed, points }) => {
            const result = RESULTS.find((it) => it.points === points);
            return (
              result && (
                <li key={seed}>
                  <button
                    type="button"
                    data-result={result.name}
                    aria-label={`${t({ ja: 'シード', en: 'Seed' })} ${seed}: ${t(result.label)}`}
                    onClick={() => openMatch(run.matchOf(row, seed))}
                  >
                    <result.icon size={13} aria-hidden />
                    {seed}
                  </button>
                </li>
              )
            );
          })}
        </ul>
        {listed.length > limit && (
          <Button onClick={() => setLimit(limit * 2)}>{t({ ja: 'もっと見る', en: 'Show more' })}</Button>
        )}
      </div>
    </Dialog>
  );
}
