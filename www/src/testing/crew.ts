import { playChunk } from '../screens/evaluate/chunkJob';
import type { Crew } from '../shared/evaluation/run';

/** Workers that play on the test's own thread, at most `matches` to a chunk, the latest order first. */
export function crewOf(size: number, matches = Infinity): Crew & { signals: AbortSignal[] } {
  const waiting: (() => void)[] = [];
  const signals: AbortSignal[] = [];
  return {
    size,
    signals,
    async play(order, signal) {
      signals.push(signal);
      await new Promise<void>((turn) => {
        waiting.push(turn);
        setImmediate(() => waiting.pop()?.());
      });
      const { fixture, seeds } = order.chunk;
      const end = Math.min(seeds.end, seeds.start + matches);
      return { ...playChunk({ ...order, chunk: { fixture, seeds: { ...seeds, end } } }), chunk: order.chunk };
    },
  };
}
