import { expose } from 'comlink';
import { isRefusal } from '../../base/core/problems';
import init from '../../generated/sakusen_web.js';
import { type Supplier, withModels } from '../models/delivery';
import { JOBS, type JobName, type Report } from './jobs';

let supply: Supplier = async () => null;

const service = {
  /** Holds the lock `life` for ever, so that the page learns of this worker's end by getting it. */
  async start(module: WebAssembly.Module, life: string, supplier: Supplier): Promise<void> {
    supply = supplier;
    await init({ module_or_path: module });
    if (!navigator.locks) return;
    await new Promise<void>((held) => {
      navigator.locks.request(life, () => new Promise(() => held())).catch(() => held());
    });
  },

  async run(name: JobName, input: unknown, report: Report): Promise<unknown> {
    const job: (input: never, report: Report) => unknown = JOBS[name];
    let reported = 0;
    const sparingly: Report = (fraction) => {
      // A hundred messages are as many as a progress bar can show.
      if (fraction < 1 && fraction - reported < 0.01) return;
      reported = fraction;
      report(fraction);
    };
    try {
      return await withModels(() => job(input as never, sparingly), supply);
    } catch (thrown) {
      // Only an Error's message crosses to the page, so a refusal travels as a plain object.
      throw isRefusal(thrown) ? { problems: thrown.problems } : thrown;
    }
  },
};

export type Service = typeof service;

expose(service);
