import { core, type Decision, type MatchRecord, type MatchRequest } from '../../base/core';
import type { Preset } from '../../shared/game';

export type Step = { seconds: string; decision: Decision };

/** The first preset against the second. */
export function exampleMatch([first, second = first]: Preset[]): MatchRequest | undefined {
  return first && second && { red: first.file, blue: second.file, seed: 0, settings: {} };
}

/** Red's decisions at which it turned to another block. */
export function turningPoints(request: MatchRequest, record: MatchRecord): Step[] {
  const replay = new core.Replay(request, record);
  const decisions = replay.summary().decisions[0].flatMap((ms) => replay.at(ms).decisions[0] ?? []);
  replay.free();
  const chosen = decisions.map(({ blocks }) => blocks.find(({ state }) => state === 'chosen')?.path);
  return decisions
    .filter((_, index) => index === 0 || chosen[index] !== chosen[index - 1])
    .map((decision) => ({ seconds: (decision.ms / 1000).toFixed(1), decision }));
}
