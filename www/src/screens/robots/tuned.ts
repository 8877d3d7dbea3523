import { core, type EvaluationRequest, type StrategyFile } from '../../base/core';
import { type Crew, runSteps } from '../trees/search/steps';

/** `request`, with its strategy tuned for each of the robots that it tries. */
export async function withTunedStrategies(
  request: EvaluationRequest,
  crew: Crew,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<EvaluationRequest> {
  const plan = new core.Evaluation(JSON.stringify(request));
  const tunings = plan.tunings();
  plan.free();
  const strategies: StrategyFile[] = [];
  for (const tuning of tunings) {
    const search = new core.Search(JSON.stringify(tuning));
    try {
      await runSteps(search, crew, signal);
      const findings = search.findings();
      if (findings?.search === 'tune') strategies.push(findings.strategy);
    } finally {
      search.free();
    }
    onProgress(strategies.length / tunings.length);
  }
  return { ...request, improve: { ...request.improve, strategies } };
}
