import './live.css';
import { effect, untracked } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useLater } from '../../base/core/useLater';
import { type Text, t } from '../../base/i18n';
import { percent, tenths } from '../../base/i18n/figures';
import { href } from '../../base/router';
import { Change } from '../../shared/evaluation/Change';
import { type Finding, findingOf } from '../../shared/evaluation/findings';
import { RateBar } from '../../shared/evaluation/RateBar';
import { library } from '../../shared/library';
import { models } from '../../shared/models';
import { builtinGroup, groupLabel } from '../../shared/opponents/groups';
import { changesIn } from '../../shared/settings/changes';
import { ownSettings } from '../../shared/settings/remembered';
import type { Live } from './live';

/** The live win rate plays each opponent this many times. */
const LIVE_SEEDS = 100;

const AFTER_EDIT: Record<Finding, Text> = {
  better: { ja: '強くなった', en: 'better' },
  worse: { ja: '弱くなった', en: 'worse' },
  too_close: { ja: '誤差の範囲', en: 'unclear' },
  equal: { ja: '変化なし', en: 'no change' },
};

/** The open strategy's win rate, renewed on every edit while `active`. */
export function LiveRate({ active }: { active: boolean }) {
  const { module, failed } = useLater(() => import('./live'));
  const live = useMemo(() => module && new module.Live(LIVE_SEEDS), [module]);
  useLayoutEffect(() => {
    if (!active || !live) return;
    const opponents = builtinGroup('top8');
    const stop = effect(() => {
      const [open, settings] = [library.open.value, ownSettings.value];
      void models.value;
      untracked(() => live.follow(open, opponents, settings));
    });
    return () => {
      stop();
      live.rest();
    };
  }, [live, active]);

  const [standing, change, run] = [live?.standing.value, live?.change.value, live?.run.value];
  const busy = live ? run?.state.value === 'running' : !failed;
  const opponents = t(groupLabel('top8'));
  const settings = changesIn(ownSettings.value);
  return (
    <section
      class="live"
      aria-label={t({ ja: 'いまの勝率', en: 'Live win rate' })}
      aria-busy={busy}
      data-stale={live?.stale.value || undefined}
    >
      <h2>{t({ ja: '勝率', en: 'Win rate' })}</h2>
      <a class="live-more" href={href('evaluate', [], { subject: 'open' })}>
        {t({ ja: 'くわしく評価', en: 'See why' })}
        <ChevronRight size={16} aria-hidden />
      </a>
      <p class="live-figures numeric" aria-live="polite" aria-atomic aria-busy={busy}>
        <strong class="live-rate">{standing?.mean == null ? '—' : percent(standing.mean)}</strong>
        {change && (
          <span title={t({ ja: '直前の編集による変化', en: 'The change that the last edit made' })}>
            <Change difference={change} label={t(AFTER_EDIT[findingOf(change)])} />
          </span>
        )}
      </p>
      <RateBar rate={standing?.mean ?? 0} interval={standing?.interval} />
      <p class="live-basis muted">
        {standing?.standard_error != null && `± ${tenths(standing.standard_error)} · `}
        {t({
          ja: `${opponents} と各 ${LIVE_SEEDS} 試合`,
          en: `${opponents}, ${LIVE_SEEDS} matches each`,
        })}
        {settings.length > 0 && ` (${settings.join(', ')})`}
      </p>
      {live ? <Status live={live} /> : <Waiting failed={failed} />}
    </section>
  );
}

/** Stands in until the code that plays matches is here. */
function Waiting({ failed }: { failed?: boolean }) {
  return failed ? (
    <p class="live-status muted">{t({ ja: '読み込めませんでした', en: 'This could not be loaded' })}</p>
  ) : (
    <p class="live-status live-working muted">{t({ ja: '読み込み中', en: 'Loading' })}</p>
  );
}

/** Why there is no final figure. */
function Status({ live }: { live: Live }) {
  const run = live.run.value;
  const [failure] = run?.problems.value ?? [];
  if (live.problems.value.length > 0) {
    const words = { ja: 'エラーを直すと計算します', en: 'Mend the errors to measure it' };
    return <p class="live-status muted">{t(words)}</p>;
  }
  if (failure) return <p class="live-status muted">{t(failure.message)}</p>;
  if (run?.state.value !== 'running') return null;
  const { matches, planned } = run.results.value;
  return (
    <p class="live-status live-working muted numeric">
      {t({ ja: `計算中 ${matches} / ${planned} 試合`, en: `Playing: ${matches} of ${planned} matches` })}
    </p>
  );
}
