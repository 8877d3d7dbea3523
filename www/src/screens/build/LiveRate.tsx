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
import { hasRobots, openRuleOf } from '../../shared/team/conditions';
import { TeamLine } from '../../shared/team/TeamLine';
import { endVisit, openConditions, openVisit } from '../../shared/team/visit';
import { readingName } from '../../shared/team/words';
import type { Live } from './live';
import type { BuildState } from './state';
import { words } from './words';

const AFTER_EDIT: Record<Finding, Text> = {
  better: { ja: '強くなった', en: 'better' },
  worse: { ja: '弱くなった', en: 'worse' },
  too_close: { ja: '誤差の範囲', en: 'unclear' },
  equal: { ja: '変化なし', en: 'no change' },
};

/** The open strategy's win rate, renewed on every edit while `active`. */
export function LiveRate({ build, active }: { build: BuildState; active: boolean }) {
  const { module, failed } = useLater(() => import('./live'));
  const live = useMemo(() => module && new module.Live(), [module]);
  useLayoutEffect(() => {
    if (!active || !live) return;

    const stop = effect(() => {
      const [open, conditions] = [library.open.value, openConditions.value];
      void models.value;
      untracked(() => live.follow(open, conditions));
    });
    return () => {
      stop();
      live.rest();
    };
  }, [live, active]);

  const [figures = [], run] = [live?.figures.value, live?.run.value];
  const busy = live ? run?.state.value === 'running' : !failed;
  useLayoutEffect(() => {
    build.isMeasuring.value = busy;
  }, [build, busy]);
  const { game, rules, robot } = openConditions.value;
  // Each reading has its place before it has its figure, so that nothing moves.
  const open = openRuleOf(game, rules);
  const readings = open ? (open.chosen ? [open.chosen] : open.rule.options) : [undefined];
  const presets = module && !hasRobots(game) && t(module.groupLabel('top8'));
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
      <div class="live-readings" aria-live="polite" aria-atomic aria-busy={busy}>
        {readings.map((reading, at) => {
          const { rate, change } = figures[at] ?? {};
          return (
            <p key={reading?.name} class="live-figures numeric">
              {reading && <span class="live-reading muted">{readingName(reading)}</span>}
              <strong class="live-rate" title={rate && `± ${tenths(rate.standard_error)}`}>
                {rate ? percent(rate.rate) : '—'}
              </strong>
              <RateBar rate={rate?.rate ?? 0} interval={rate?.interval} />
              <span
                class="live-change"
                title={t({ ja: '直前の編集による変化', en: 'The change that the last edit made' })}
              >
                {change && <Change difference={change} label={t(AFTER_EDIT[findingOf(change)])} />}
              </span>
            </p>
          );
        })}
      </div>
      <div class="live-basis">
        {presets && (
          <p class="muted">
            {t({
              ja: `${presets} と各 ${module.LIVE_SEEDS} 試合`,
              en: `${presets}, ${module.LIVE_SEEDS} matches each`,
            })}
          </p>
        )}
        <TeamLine visit={openVisit.value} onLeave={endVisit} rivals eachWay />
        {hasRobots(game) && !robot && !openVisit.value && (
          <a class="button live-invite" href={href('team', ['robot'])}>
            {t(words.welcome.robot)}
          </a>
        )}
      </div>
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
    const mend = { ja: 'エラーを直すと計算します', en: 'Mend the errors to measure it' };
    return <p class="live-status muted">{t(mend)}</p>;
  }
  if (failure) return <p class="live-status muted">{t(failure.message)}</p>;
  if (run?.state.value !== 'running') return null;
  const share = Math.floor(run.fraction * 100);
  return (
    <p class="live-status live-working muted numeric">
      {t({ ja: `計算中 ${share}%`, en: `Playing: ${share}%` })}
    </p>
  );
}
