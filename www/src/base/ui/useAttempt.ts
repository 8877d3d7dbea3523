import { useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../core';

/** Runs changes that the core may refuse, and keeps the problems of the latest. */
export function useAttempt() {
  const [problems, setProblems] = useState<Problem[]>([]);
  async function attempt(change: () => unknown): Promise<void> {
    try {
      await change();
      setProblems([]);
    } catch (thrown) {
      setProblems(problemsOf(thrown));
    }
  }
  return { problems, attempt };
}
