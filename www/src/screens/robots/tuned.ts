import { core, type EvaluationRequest, type StrategyFile } from '../../base/core';
import { findingsOf } from '../../shared/work/search';

/** `request`, with its strategy tuned for each of the robots that it tries. */
export async function withTunedStrategies(
  request: EvaluationRequest,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<EvaluationRequest> {
  const plan = new core.Evaluation(JSON.stringify(request));
  const tunings = plan.tunings();
  plan.free();
  const strategies: StrategyFile[] = [];
  for (const tuning of tunings) {
    const findings = await findingsOf(tuning, signal);
    if (findings?.search === 'tune') strategies.push(findings.strategy);
    onProgress(strategies.length / tunings.length);
  }
  return { ...request, improve: { ...request.improve, strategies } };
}
