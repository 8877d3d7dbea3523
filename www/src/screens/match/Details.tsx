import { useId } from 'preact/hooks';
import { t } from '../../base/i18n';
import { preference } from '../../base/storage/preference';
import { catalogue } from '../../shared/game';
import { ScoreChart, Timeline } from './Charts';
import { Legend } from './Legend';
import { Log } from './Log';
import { ReviewPanel } from './ReviewPanel';
import type { Shown, Viewer } from './viewer';

type Props = { viewer: Viewer; shown: Shown };

const TABS = [
  { name: 'review', label: { ja: '振り返り', en: 'Review' }, View: ReviewPanel },
  { name: 'log', label: { ja: 'ログ', en: 'Log' }, View: Log },
  { name: 'score', label: { ja: '得点', en: 'Score' }, View: ScoreChart },
  { name: 'time', label: { ja: '時間配分', en: 'Timeline' }, View: Timeline },
  { name: 'legend', label: { ja: '図の見方', en: 'Legend' }, View: Legend },
] as const;

const chosen = preference<string>('match-tab', 'review');

export function turnToReview(): void {
  chosen.value = 'review';
}

/** The review, the log, the charts and the legend, one at a time. */
export function Details({ viewer, shown }: Props) {
  const id = useId();
  // A score that changes only as the match ends makes no chart.
  const { scores, duration_ms } = shown.summary;
  const empty = {
    legend: viewer.legend.value.length === 0,
    score: catalogue.value.takes_turns && scores.every(({ ms }) => ms === 0 || ms === duration_ms),
  };
  const tabs = TABS.filter(({ name }) => !((name === 'legend' || name === 'score') && empty[name]));
  const open = tabs.find(({ name }) => name === chosen.value) ?? TABS[0];

  function onKeyDown(event: KeyboardEvent) {
    const at = tabs.indexOf(open);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    event.preventDefault();
    chosen.value = next.name;
    document.getElementById(id + next.name)?.focus();
  }

  return (
    <div class="match-details card">
      <div
        class="match-tabs"
        role="tablist"
        aria-label={t({ ja: '試合の詳細', en: 'Match details' })}
        onKeyDown={onKeyDown}
      >
        {tabs.map((tab) => (
          <button
            key={tab.name}
            id={id + tab.name}
            type="button"
            role="tab"
            aria-selected={tab === open}
            aria-controls={id}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => {
              chosen.value = tab.name;
            }}
          >
            {t(tab.label)}
          </button>
        ))}
      </div>
      <div
        id={id}
        class="match-panel"
        role="tabpanel"
        aria-labelledby={id + open.name}
        tabIndex={open.name === 'log' ? undefined : 0}
      >
        <open.View viewer={viewer} shown={shown} />
      </div>
    </div>
  );
}
