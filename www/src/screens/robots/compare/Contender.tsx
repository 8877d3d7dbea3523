import { Blocks, CirclePlay, Network } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { nameOf, t } from '../../../base/i18n';
import { percent, tenths } from '../../../base/i18n/figures';
import { Button } from '../../../base/ui';
import { RateBar } from '../../../shared/evaluation/RateBar';
import { keepInBuild, openMatch } from '../../../shared/handover';
import { TreeDialog } from '../../../shared/trees/TreeDialog';
import type { Report } from './comparer';

/** One robot's result, and the strategy that it came from. */
export function Contender({ report: { trial, bout, trees }, place }: { report: Report; place: 0 | 1 }) {
  const [reading, setReading] = useState(false);
  const [strategy, standing] = [bout.strategies[place], bout.results.candidates[place]];
  if (!standing) return null;
  const { mean, standard_error, interval, minimum, opponents } = standing;
  const hardest = trial.opponents[opponents.find(({ rate }) => rate === minimum)?.index ?? 0];
  const searched = trees[place].map((tree) => percent(tree.mean)).join(' / ');
  const facts = [
    [t({ ja: '作戦', en: 'Strategy' }), nameOf(strategy)],
    [
      t({ ja: 'いちばん苦手な相手', en: 'Hardest opponent' }),
      hardest && `${nameOf(hardest)} (${percent(minimum ?? 0)})`,
    ],
    [t({ ja: '探した決定木の勝率', en: 'Trees that were searched' }), searched],
  ];
  const watch = () =>
    hardest && openMatch({ red: strategy, blue: hardest, seed: 0, settings: trial.settings });
  return (
    <section class="compare-contender" aria-label={nameOf(trial.robots[place])}>
      <div class="row robots-heading">
        <h4>{nameOf(trial.robots[place])}</h4>
        <span class="numeric compare-rate">
          <strong>{percent(mean ?? 0)}</strong> ± {tenths(standard_error ?? 0)}
        </span>
      </div>
      <RateBar rate={mean ?? 0} interval={interval} />
      <dl class="numeric">
        {facts.flatMap(([term, value]) =>
          value ? [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{value}</dd>] : [],
        )}
      </dl>
      <div class="row compare-screen-only">
        <Button icon={Network} onClick={() => setReading(true)}>
          {t({ ja: '作戦を見る', en: 'Read it' })}
        </Button>
        <Button icon={CirclePlay} onClick={watch}>
          {t({ ja: '試合を見る', en: 'Watch it' })}
        </Button>
        <Button icon={Blocks} onClick={() => keepInBuild(strategy)}>
          {t({ ja: 'ブロックで開く', en: 'Open as blocks' })}
        </Button>
      </div>
      {reading && <TreeDialog file={strategy} onClose={() => setReading(false)} />}
    </section>
  );
}
