import './drill.css';
import { useEffect, useState } from 'preact/hooks';
import type { Briefing } from '../../../base/core';
import { lang, nameOf, t } from '../../../base/i18n';
import { href } from '../../../base/router';
import { Button, ProblemList } from '../../../base/ui';
import { withoutLayout } from '../../../shared/blocks/layout';
import { library } from '../../../shared/library';
import { whenOf } from '../../../shared/library/labels';
import { errorsOf } from '../../../shared/models/check';
import { driving, settingsOf } from '../../../shared/team/conditions';
import { TeamLine } from '../../../shared/team/TeamLine';
import { endVisit, openConditions, openVisit } from '../../../shared/team/visit';
import { TreeDialog } from '../../../shared/trees/TreeDialog';
import { type Drilled, drills, loadDrills, toRepeat } from './progress';
import { QuickSituations } from './QuickSituations';
import { SITUATIONS } from './quick';
import { agreement, secondsLost } from './Result';
import { WholeMatch } from './WholeMatch';
import { DRILL, words } from './words';

const LISTED = 20;

const ABOUT = {
  match: {
    ja: 'ライバルの 1 チームと試合します。時計は止まらないので、迷った分だけ時間を失います。',
    en: 'Drive against one of our rivals. The clock runs, so hesitation costs seconds.',
  },
  quick: {
    ja: `選び方が勝敗を分ける場面を ${SITUATIONS} 個出します。数秒で選び、カードの答えと比べます。`,
    en: `${SITUATIONS} situations in which the choice matters. Choose in a few seconds, and see the card’s answer.`,
  },
};

/** Practice with the open strategy, on our robot and against our rivals. */
export function DrillPage() {
  const [running, setRunning] = useState<{ kind: Drilled['kind']; briefing: Briefing; round: number } | null>(
    null,
  );
  const [showsCard, setShowsCard] = useState(false);
  useEffect(() => void loadDrills(), []);
  if (running) {
    const Drill = running.kind === 'match' ? WholeMatch : QuickSituations;
    const again = () => setRunning({ ...running, round: running.round + 1 });
    return (
      <div class="drill">
        <Drill
          key={running.round}
          briefing={running.briefing}
          onAgain={again}
          onBack={() => setRunning(null)}
        />
      </div>
    );
  }

  const [strategy, conditions] = [withoutLayout(library.open.value.file), openConditions.value];
  const briefing = { strategy, settings: settingsOf(conditions), rivals: conditions.rivals };
  const [errors, repeats] = [errorsOf(strategy), toRepeat(briefing).length];
  return (
    <div class="drill-menu stack">
      <h2>{t(DRILL)}</h2>
      <div class="row">
        <span>
          {t({ ja: '作戦: ', en: 'Plan: ' })}
          <a href={href('build')}>{nameOf(strategy)}</a>
        </span>
        <Button disabled={errors.length > 0} onClick={() => setShowsCard(true)}>
          {t({ ja: 'カードを見る', en: 'See the card' })}
        </Button>
      </div>
      <TeamLine visit={openVisit.value} onLeave={endVisit} rivals />
      {errors.length > 0 && <ProblemList problems={errors} />}
      <div class="drill-kinds">
        {(['match', 'quick'] as const).map((kind) => (
          <section key={kind} class="card stack" aria-label={t(words[kind])}>
            <h3>{t(words[kind])}</h3>
            <p>{t(ABOUT[kind])}</p>
            {kind === 'quick' && repeats > 0 && <p class="muted">{`${t(words.repeat)}: ${repeats}`}</p>}
            <Button
              variant="primary"
              disabled={errors.length > 0}
              onClick={() => setRunning({ kind, briefing, round: 0 })}
            >
              {t({ ja: '練習する', en: 'Practise' })}
            </Button>
          </section>
        ))}
      </div>
      {drills.value.length > 0 && <History />}
      {showsCard && (
        <TreeDialog
          file={driving(strategy, conditions.robot)}
          conditions={conditions}
          onClose={() => setShowsCard(false)}
        />
      )}
    </div>
  );
}

function History() {
  const titles = [{ ja: '練習', en: 'Drill' }, words.agreement, words.lost];
  return (
    <table class="drill-history card numeric">
      <caption>{t({ ja: 'これまでの練習', en: 'Drills so far' })}</caption>
      <thead>
        <tr>
          {titles.map((title) => (
            <th key={title.en} scope="col">
              {t(title)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {drills.value.slice(0, LISTED).map((drilled) => (
          <tr key={drilled.updated}>
            <th scope="row">
              {t(words[drilled.kind])}
              <small class="muted">{`${whenOf(drilled.updated, Date.now(), lang.value)} · ${t(drilled.plan)}`}</small>
            </th>
            <td>{agreement(drilled)}</td>
            <td>{secondsLost(drilled)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
