import { Play } from 'lucide-preact';
import type { LossKind } from '../../base/core';
import { t } from '../../base/i18n';
import { grouped, percent } from '../../base/i18n/figures';
import { Button } from '../../base/ui';
import type { EvaluationRun } from '../../shared/evaluation/run';
import { catalogue } from '../../shared/game';
import { openMatch } from '../../shared/handover';

/** How the losses came about, each kind with the review of one. */
export function Losses({ run }: { run: EvaluationRun }) {
  const { losses = [], opponents = [] } = run.results.value.candidates[0] ?? {};
  const all = losses.reduce((sum, { count }) => sum + count, 0);
  const title = t({ ja: 'どう負けた？', en: 'How did it lose?' });
  return (
    <section class="card evaluate-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      {all === 0 ? (
        <p class="muted">{t({ ja: '負けた試合はありません。', en: 'No match has been lost.' })}</p>
      ) : (
        <ul class="evaluate-losses">
          {losses.map((kind) => {
            const [count, share] = [grouped(kind.count), percent(kind.count / all)];
            const [ruling, culprit] = [
              t(kind.ruling),
              t(opponents[kind.opponent]?.name ?? { ja: '', en: '' }),
            ];
            const label = t({ ja: `相手の勝ち（${ruling}）`, en: `The opponent won (${ruling})` });
            return (
              <li key={kind.decided_by}>
                <div class="numeric">
                  <strong>{label}</strong>
                  <p class="muted">
                    {t({
                      ja: `${count} 試合（負けの ${share}）。${averages(kind)}いちばん多い相手は「${culprit}」。`,
                      en: `${count} ${kind.count === 1 ? 'match' : 'matches'} (${share} of the losses), most often against “${culprit}”. ${averages(kind)}`,
                    })}
                  </p>
                </div>
                <Button
                  icon={Play}
                  compact
                  onClick={() => openMatch(run.matchOf(kind.opponent, kind.seed), 0, { toReview: true })}
                >
                  {t({ ja: '例を振り返る', en: 'Review one' })}
                  <span class="visually-hidden">: {label}</span>
                </Button>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}

/** A game of turns has no score to speak of, and only robots play against real seconds. */
function averages({ score, end_ms }: LossKind): string {
  const { takes_turns, robot } = catalogue.value;
  if (takes_turns) return '';
  const [own, theirs, seconds] = [...score, end_ms / 1000].map(Math.round);
  return robot.length > 0
    ? t({
        ja: `平均すると ${seconds} 秒で終わり、${own} 対 ${theirs}。`,
        en: `On average they ended at ${seconds} s, ${own} to ${theirs}.`,
      })
    : t({ ja: `平均すると ${own} 対 ${theirs}。`, en: `On average they ended ${own} to ${theirs}.` });
}
