import { signal } from '@preact/signals';
import { type EvaluationRequest, type Findings, type Lang, type Problem, problemsOf } from '../../base/core';

export type Found = { findings: Findings; csv: Record<Lang, string> };

/** With `tune`, the strategy's numbers are first tuned for each robot. */
export type Question = EvaluationRequest & { tune?: boolean };

/** Plays all the matches of a request, and rejects if it is aborted. */
export type Measure = (
  request: Question,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
) => Promise<Found>;

type StudyState =
  | { is: 'running'; progress: number }
  | { is: 'stopped' }
  | { is: 'failed'; problems: Problem[] }
  | ({ is: 'done' } & Found);

/** One question about a robot. A ranking from part of the seeds would mislead, so none is shown. */
export class Study {
  readonly state = signal<StudyState>({ is: 'stopped' });
  private asked?: string;
  private running?: AbortController;

  constructor(private readonly measure: Measure) {}

  /** Starts on `request`, unless its answer is here already or on its way. */
  async ask(request: Question): Promise<void> {
    const asked = JSON.stringify(request);
    if (asked === this.asked && ['running', 'done'].includes(this.state.peek().is)) return;
    this.running?.abort();
    this.running = new AbortController();
    this.asked = asked;
    const { signal } = this.running;
    const show = (state: StudyState) => {
      if (!signal.aborted) this.state.value = state;
    };
    show({ is: 'running', progress: 0 });
    try {
      show({
        is: 'done',
        ...(await this.measure(request, signal, (progress) => show({ is: 'running', progress }))),
      });
    } catch (thrown) {
      if (!signal.aborted) show({ is: 'failed', problems: problemsOf(thrown) });
    }
  }

  /** Frees the workers. A finished answer stays. */
  stop(): void {
    this.running?.abort();
    if (this.state.peek().is === 'running') this.state.value = { is: 'stopped' };
  }
}
