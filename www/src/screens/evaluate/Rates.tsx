import { signal } from '@preact/signals';
import { ArrowDownNarrowWide, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { grouped, percent, tenths } from '../../base/i18n/figures';
import { href } from '../../base/router';
import { Button } from '../../base/ui';
import { RateBar } from '../../shared/evaluation/RateBar';
import type { EvaluationRun } from '../../shared/evaluation/run';
import { catalogue } from '../../shared/game';
import { CsvButton } from './CsvButton';

const hardestFirst = signal(false);

/** Of the hundreds of rivals, only so many of the hardest are listed until the user asks for all. */
const HARDEST_SHOWN = 10;

/** The win rate against each opponent. */
export function Rates({ run, onOpen }: { run: EvaluationRun; onOpen: (row: number) => void }) {
  const { candidates, skipped } = run.results.value;
  const rows = (candidates[0]?.opponents ?? []).map((against, row) => ({ ...against, row }));
  const [showsAll, setShowsAll] = useState(false);
  const isCut = run.request.rivals !== undefined && !showsAll;
  if (hardestFirst.value || isCut) rows.sort((a, b) => a.rate - b.rate);
  const title = t({ ja: '相手ごとの勝率', en: 'Against each opponent' });
  const names = skipped.map((name) => t(name));
  return (
    <section class="card evaluate-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {!isCut && (
          <Button
            variant="quiet"
            icon={ArrowDownNarrowWide}
            compact
            aria-pressed={hardestFirst.value}
            onClick={() => {
              hardestFirst.value = !hardestFirst.peek();
            }}
          >
            {t({ ja: '苦手な順', en: 'Hardest first' })}{' '}
          </Button>
        )}
        <CsvButton run={run} kind={{ ja: '評価', en: 'evaluation' }} />
      </header>
      <table class="evaluate-table evaluate-rates numeric">
        <thead>
          <tr>
            <th scope="col">{t({ ja: '相手', en: 'Opponent' })}</th>
            <th scope="col">{t({ ja: '勝率 ± 誤差', en: 'Win rate ± error' })}</th>
            <th scope="col">{t({ ja: '勝-分-負', en: 'W-D-L' })}</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .slice(0, isCut ? HARDEST_SHOWN : undefined)
            .map(({ row, name, wins, draws, losses, rate, standard_error, interval }) => {
              const played = wins + draws + losses > 0;
              return (
                <tr key={row}>
                  <th scope="row">
                    <button type="button" onClick={() => onOpen(row)}>
                      <bdi>{t(name)}</bdi>
                      <ChevronRight size={14} aria-hidden />
                    </button>
                  </th>
                  <td>
                    <div class="evaluate-rate">
                      <RateBar rate={rate} interval={played ? interval : null} />
                      <strong>{played ? percent(rate) : '—'}</strong>
                      <span class="muted">{played && ` ± ${tenths(standard_error)}`}</span>
                    </div>
                  </td>
                  <td class="muted">{[wins, draws, losses].map(grouped).join('-')}</td>
                </tr>
              );
            })}
        </tbody>
      </table>
      {isCut && (
        <Button onClick={() => setShowsAll(true)}>
          {t({
            ja: `苦手な ${HARDEST_SHOWN} チームのほかも見る（全 ${rows.length}）`,
            en: `These are the ${HARDEST_SHOWN} hardest; show all ${rows.length}`,
          })}
        </Button>
      )}
      {names.length > 0 && (
        <p class="muted">
          {t({
            ja: `同じ作戦なので除いた相手: ${names.join('、')}`,
            en: `Skipped as the same strategy: ${names.join(', ')}`,
          })}
        </p>
      )}
      <p class="muted">
        {t({
          ja: '行を押すと、1 試合ずつ再生できます。引き分けは半分の勝ち、± は運によるぶれ（標準誤差）です。',
          en: 'Press a row to replay any of its matches. A draw is half a win, and ± is how much luck moves the figure (the standard error). ',
        })}
        {catalogue.value.takes_turns
          ? t({
              ja: '評価する作戦は、偶数のシードで先手、奇数で後手です。',
              en: 'The strategy moves first on even seeds, and second on odd ones. ',
            })
          : t({ ja: '評価する作戦は赤です。', en: 'The strategy plays red. ' })}
        <a href={href('help', ['evaluate'])}>{t({ ja: '評価の読み方', en: 'How to read this' })}</a>
      </p>
    </section>
  );
}
