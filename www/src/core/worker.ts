import { expose } from 'comlink';
import init from '../generated/sakusen_web.js';
import { JOBS, type JobName, type Report } from './jobs';
import { isRefusal } from './problems';

const service = {
  /** Holds the lock `life` for ever, so that the page learns of this worker's end by getting it. */
  async start(module: WebAssembly.Module, life: string): Promise<void> {
    await init({ module_or_path: module });
    if (!navigator.locks) return;
    await new Promise<void>((held) => {
      navigator.locks.request(life, () => new Promise(() => held())).catch(() => held());
    });
  },

  async run(name: JobName, input: unknown, report: Report): Promise<unknown> {
    const job: (input: never, report: Report) => unknown = JOBS[name];
    let reported = 0;
    try {
      return await job(input as never, (fraction) => {
        // A hundred messages are as many as a progress bar can show.
        if (fraction < 1 && fraction - reported < 0.01) return;
        reported = fraction;
        report(fraction);
      });
    } catch (thrown) {
      // Only an Error's message crosses to the page, so a refusal travels as a plain object.
      throw isRefusal(thrown) ? { problems: thrown.problems } : thrown;
    }
  },
};

export type Service = typeof service;

expose(service);
