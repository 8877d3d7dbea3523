import type { Problem } from '../../generated/sakusen_web.js';

/** Whether `thrown` is the core's refusal of bad input, as opposed to a fault of ours. */
export function isRefusal(thrown: unknown): thrown is { problems: Problem[] } {
  return (
    typeof thrown === 'object' && thrown !== null && 'problems' in thrown && Array.isArray(thrown.problems)
  );
}

/** Anything that a call to the core or a job threw, as problems to show. */
export function problemsOf(thrown: unknown): Problem[] {
  if (isRefusal(thrown)) return thrown.problems;
  const detail = thrown instanceof Error ? thrown.message : String(thrown);
  return refusal({
    ja: `思わぬエラーが起きました（${detail}）。もう一度試してください。`,
    en: `Something unexpected went wrong (${detail}). Please try again.`,
  }).problems;
}

/** A refusal of the app's own, to throw in the same shape as the core's. */
export function refusal(message: Problem['message']): { problems: Problem[] } {
  return { problems: [{ severity: 'error', path: '', message }] };
}

/** The message of the first of those problems. */
export function reasonOf(thrown: unknown): Problem['message'] {
  return problemsOf(thrown)[0]?.message ?? { ja: '', en: '' };
}
