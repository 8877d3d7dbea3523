import { useEffect, useState } from 'preact/hooks';
import { type Inspection, type Problem, problemsOf } from '../../../base/core';
import { runJob } from '../../../shared/work/workers';

type Answer = { model: string; typed: string; inspection: Inspection | null; problems?: Problem[] };

/** What a model thinks of a position. Until it has answered, its last answer stays, so that nothing jumps. */
export function useInspection(model: string, typed: string) {
  const [answer, setAnswer] = useState<Answer>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    // Not aborted, since that would end a worker that has the model at hand and is nearly done.
    let isWanted = true;
    runJob('inspect', { model, typed }).then(
      (inspection) => isWanted && setAnswer({ model, typed, inspection }),
      (thrown: unknown) =>
        isWanted && setAnswer({ model, typed, inspection: null, problems: problemsOf(thrown) }),
    );
    return () => {
      isWanted = false;
    };
  }, [model, typed, attempt]);
  const own = answer?.model === model ? answer : undefined;
  return {
    inspection: own?.inspection,
    problems: own?.problems,
    isStale: own?.typed !== typed,
    retry: () => setAttempt(attempt + 1),
  };
}
