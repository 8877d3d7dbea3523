import { isRefusal, refusal } from '../../base/core/problems';

export type JobOptions = {
  onProgress?: (fraction: number) => void;
  /** Aborting rejects the job with the signal's reason and frees its worker at once. */
  signal?: AbortSignal;
};

/** One worker, as the pool sees it. */
export type PoolWorker = {
  run(name: string, input: unknown, report: (fraction: number) => void): Promise<unknown>;
  /** Settles if the worker ends without being asked to. */
  died: Promise<unknown>;
  stop(): void;
};

const DIED = refusal({
  ja: '計算が途中で止まりました。計算の準備はやり直したので、もう一度試してください。',
  en: 'The calculation stopped unexpectedly. A fresh worker is ready, so please try again.',
});

/** Runs jobs in the order they came, on up to `size` workers that are started when needed. */
export class Pool {
  private readonly idle = new Set<PoolWorker>();
  private readonly waiting = new Set<() => void>();
  /** How to fail the job that each busy worker has. */
  private readonly failing = new Map<PoolWorker, (reason: unknown) => void>();
  private busy = 0;

  constructor(
    private readonly spawn: () => PoolWorker,
    readonly size: number,
  ) {}

  async run(name: string, input: unknown, { onProgress, signal }: JobOptions = {}): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.busy < this.size) this.busy += 1;
    else await this.turn(signal);
    try {
      signal?.throwIfAborted();
      return await this.runOn(this.take(), name, input, { onProgress, signal });
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.busy -= 1;
    }
  }

  /** Ends the workers that have no job, which frees their memory. */
  dismiss(): void {
    for (const worker of this.idle) worker.stop();
    this.idle.clear();
  }

  /** Waits until a finishing job hands over its place. */
  private turn(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.waiting.delete(enter);
        reject(signal?.reason);
      };
      const enter = () => {
        this.waiting.delete(enter);
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      this.waiting.add(enter);
      signal?.addEventListener('abort', leave, { once: true });
    });
  }

  private take(): PoolWorker {
    const [rested] = this.idle;
    if (rested) {
      this.idle.delete(rested);
      return rested;
    }
    const worker = this.spawn();
    void worker.died.then(() => {
      if (this.idle.delete(worker)) worker.stop();
      this.failing.get(worker)?.(new Error('the worker died'));
    });
    return worker;
  }

  private async runOn(worker: PoolWorker, name: string, input: unknown, { onProgress, signal }: JobOptions) {
    const cancel = () => this.failing.get(worker)?.(signal?.reason);
    signal?.addEventListener('abort', cancel);
    let running = true;
    try {
      const result = await new Promise((resolve, reject) => {
        this.failing.set(worker, reject);
        worker.run(name, input, (fraction) => running && onProgress?.(fraction)).then(resolve, reject);
      });
      this.idle.add(worker);
      return result;
    } catch (thrown) {
      if (isRefusal(thrown)) {
        this.idle.add(worker);
        throw thrown;
      }
      // Running wasm cannot be interrupted, and after a trap its memory cannot be trusted.
      worker.stop();
      signal?.throwIfAborted();
      throw { ...DIED, cause: thrown };
    } finally {
      running = false;
      this.failing.delete(worker);
      signal?.removeEventListener('abort', cancel);
    }
  }
}
