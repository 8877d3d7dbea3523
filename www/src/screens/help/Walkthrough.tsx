import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../base/core';
import { t } from '../../base/i18n';
import { Button, ProblemList, Spinner } from '../../base/ui';
import { BlocksView } from '../../shared/blocks/BlocksView';
import { presets } from '../../shared/game';
import { runJob } from '../../shared/work/workers';
import { exampleMatch, type Step, turningPoints } from './steps';

/** Steps through the first preset's decisions in a real match. */
export function Walkthrough() {
  const [steps, setSteps] = useState<Step[]>([]);
  const [problems, setProblems] = useState<Problem[]>();
  const [at, setAt] = useState(0);
  const [request] = useState(() => exampleMatch(presets.value));

  useEffect(() => {
    if (!request) return;
    runJob('recordMatch', request)
      .then((record) => setSteps(turningPoints(request, record)))
      .catch((thrown: unknown) => setProblems(problemsOf(thrown)));
  }, [request]);

  if (!request) return null;
  if (problems) return <ProblemList problems={problems} />;
  const step = steps[at];
  const move = (by: number) => setAt((at + by + steps.length) % steps.length);
  return (
    <div class="help-item help-walkthrough">
      <div class="row">
        <p role="status">
          {step ? (
            <>
              <span class="muted numeric">
                {at + 1} / {steps.length} · {t({ ja: `${step.seconds} 秒`, en: `${step.seconds} s` })}
              </span>
              <strong>{t(step.decision.action)}</strong>
            </>
          ) : (
            <Spinner label={t({ ja: '試合を計算中', en: 'Playing the match' })} />
          )}
        </p>
        <Button icon={ChevronLeft} iconOnly disabled={!step} onClick={() => move(-1)}>
          {t({ ja: '前へ', en: 'Back' })}
        </Button>
        <Button variant="primary" icon={ChevronRight} disabled={!step} onClick={() => move(1)}>
          {t({ ja: '先へ進める', en: 'Go on' })}
        </Button>
      </div>
      <BlocksView strategy={request.red} notes={step?.decision.blocks} />
    </div>
  );
}
