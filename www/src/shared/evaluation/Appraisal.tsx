import { Eye } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { problemsOf, type RivalRate, type SearchRequest, type StrategyFile } from '../../base/core';
import { t } from '../../base/i18n';
import { percent } from '../../base/i18n/figures';
import { Button, ProblemList, Progress } from '../../base/ui';
import { withoutLayout } from '../blocks/layout';
import { type Conditions, settingsOf } from '../team/conditions';
import { readingName } from '../team/words';
import { fractionOf } from '../work/driver';
import { findingsOf } from '../work/search';
import { RateBar } from './RateBar';

/** Those of `sakusen appraise`. */
const SEEDS = { start: 10_000, end: 10_200 };

type Rates = Record<string, Pick<RivalRate, 'rate' | 'interval'> & { if_known?: number }>;

export const inRange = (interval: number[]) =>
  interval.map((end) => Math.round(end * 100)).join(t({ ja: '〜', en: ' to ' }));

/** A plan's rate under each reading, and what is left of it once the rivals know the plan. */
export function ByReading({ rates }: { rates: Rates }) {
  return (
    <dl class="by-reading numeric">
      {Object.entries(rates).map(([name, { rate, interval, if_known }]) => (
        <div key={name}>
          <dt class="muted">{readingName({ name })}</dt>
          <dd>
            <strong>{percent(rate)}</strong> <span class="muted">({inRange(interval)})</span>
            <RateBar rate={rate} interval={interval} />
          </dd>
          {if_known !== undefined && (
            <dd class="muted">
              {t({ ja: '作戦を知られたら ', en: 'If they know it: ' })}
              {percent(if_known)}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

/** Has the rivals search for an answer to `strategy`, once the user asks. */
export function Appraisal({ strategy, conditions }: { strategy: StrategyFile; conditions: Conditions }) {
  const request: SearchRequest = {
    search: 'appraise',
    game: conditions.game,
    subject: withoutLayout(strategy),
    rivals: conditions.rivals,
    settings: settingsOf(conditions),
    report_seeds: SEEDS,
  };
  // An answer goes with its question.
  return <Asked key={JSON.stringify(request)} request={request} />;
}

function Asked({ request }: { request: SearchRequest }) {
  const [isWanted, setWanted] = useState(false);
  const [state, setState] = useState<{ fraction?: number; rates?: Rates; thrown?: unknown }>({});
  useEffect(() => {
    if (!isWanted) return;
    const left = new AbortController();
    findingsOf(request, left.signal, (progress) => setState({ fraction: fractionOf(progress) })).then(
      (found) => found?.search === 'appraise' && setState({ rates: found.rivals }),
      (thrown) => left.signal.aborted || setState({ thrown }),
    );
    return () => left.abort();
  }, [isWanted]);

  const label = t({ ja: '対策されたときの勝率を調べる', en: 'See what is left if they know it' });
  if (state.rates) return <ByReading rates={state.rates} />;
  if (state.thrown) return <ProblemList problems={problemsOf(state.thrown)} />;
  if (isWanted)
    return <Progress label={label} value={state.fraction ?? 0} onCancel={() => setWanted(false)} />;
  return (
    <div>
      <Button icon={Eye} onClick={() => setWanted(true)}>
        {label}
      </Button>
    </div>
  );
}
