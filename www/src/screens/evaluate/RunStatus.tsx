import { RotateCw } from 'lucide-preact';
import { t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { Button, Notice, ProblemList, Progress } from '../../base/ui';
import type { EvaluationRun } from '../../shared/evaluation/run';

type Props = { run: EvaluationRun; label: string; onCancel: () => void; onRetry: () => void };

/** How far an evaluation has come, or why it stopped short. Nothing once it is done. */
export function RunStatus({ run, label, onCancel, onRetry }: Props) {
  const state = run.state.value;
  if (state === 'done') return null;
  const [matches, planned] = [run.results.value.matches, run.results.value.planned].map(grouped);
  if (state === 'running') {
    return (
      <div class="evaluate-working">
        <Progress label={label} value={run.fraction} onCancel={onCancel} />
        <p class="muted numeric">
          {t({
            ja: `${planned} 試合のうち ${matches} 試合までの途中経過です。`,
            en: `So far ${matches} of ${planned} matches have been played.`,
          })}
        </p>
      </div>
    );
  }
  const hasFailed = run.problems.value.length > 0;
  const retry = (
    <Button icon={RotateCw} usesFields onClick={onRetry}>
      {t({ ja: 'やり直す', en: 'Start again' })}
    </Button>
  );
  return (
    <Notice tone={hasFailed ? 'error' : 'warning'} actions={retry}>
      {t({
        ja: `${planned} 試合のうち ${matches} 試合で止まりました。数字はそこまでの分です。`,
        en: `Stopped after ${matches} of ${planned} matches. The figures cover only those.`,
      })}
      {hasFailed && <ProblemList problems={run.problems.value} />}
    </Notice>
  );
}
