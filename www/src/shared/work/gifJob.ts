import { core, type GifRequest, type MatchRecord, type MatchRequest } from '../../base/core';

type GifOrder = { request: MatchRequest; record: MatchRecord; options: GifRequest; font: Uint8Array };

/** The bytes of a match's GIF. Runs in a worker. */
export function makeGif({ request, record, options, font }: GifOrder, report: (fraction: number) => void) {
  const replay = new core.Replay(request, record);
  try {
    const job = new core.GifJob(replay, options, font);
    for (let done = 0; done < 1; ) {
      done = job.step();
      report(done);
    }
    return job.finish();
  } finally {
    replay.free();
  }
}
