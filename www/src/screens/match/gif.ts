import { computed, signal } from '@preact/signals';
import { type GifRequest, type Problem, problemsOf } from '../../base/core';
import { lang } from '../../base/i18n';
import type { JobOptions } from '../../shared/work/pool';

export const GIF_SPEEDS = [0.5, 1, 2, 5, 10, 20];
export const GIF_SIZES = [380, 570, 760, 1140];
export const GIF_SECONDS = [5, 10, 20, 30, 60];

/** Unless the user picks a speed, it is the first of these that leaves time to see what happens. */
const USUAL_SPEEDS = [10, 5, 2];
const SHORTEST_USUAL_MS = 5000;

/** Without `seconds`, the whole match. */
type GifChoices = { seconds?: number; speed?: number; size: number };

type GifStatus =
  | { is: 'making'; progress: number }
  | { is: 'made'; bytes: Uint8Array }
  | { is: 'cancelled' }
  | { is: 'failed'; problems: Problem[] };

type GifMaker = (options: GifRequest, job: JobOptions) => Promise<Uint8Array>;

/** A GIF of one match, made again whenever a choice changes. */
export class GifExport {
  readonly choices = signal<GifChoices>({ size: 570 });
  readonly status = signal<GifStatus>({ is: 'making', progress: 0 });

  readonly options = computed((): GifRequest => {
    const { seconds, speed, size } = this.choices.value;
    const { ms, duration } = this.#match;
    const part = seconds === undefined ? { from_ms: 0 } : { from_ms: ms, length_ms: seconds * 1000 };
    const length = Math.min(part.length_ms ?? duration, duration - part.from_ms);
    const usual = USUAL_SPEEDS.find((times) => length / times >= SHORTEST_USUAL_MS) ?? 1;
    return { ...part, speed: speed ?? usual, size, lang: lang.value };
  });

  readonly #match: { ms: number; duration: number };
  readonly #make: GifMaker;
  #running = new AbortController();

  constructor(match: { ms: number; duration: number }, make: GifMaker) {
    this.#match = match;
    this.#make = make;
  }

  choose(choices: Partial<GifChoices>): Promise<void> {
    this.choices.value = { ...this.choices.peek(), ...choices };
    return this.start();
  }

  async start(): Promise<void> {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const report = (status: GifStatus) => {
      if (!signal.aborted) this.status.value = status;
    };
    const onProgress = (progress: number) => report({ is: 'making', progress });
    onProgress(0);
    try {
      report({ is: 'made', bytes: await this.#make(this.options.peek(), { signal, onProgress }) });
    } catch (thrown) {
      report({ is: 'failed', problems: problemsOf(thrown) });
    }
  }

  cancel(): void {
    this.#running.abort();
    this.status.value = { is: 'cancelled' };
  }
}
