import { type Chunk, core, type EvaluationRequest, type Played } from '../../base/core';

/** Short enough that a cancelled evaluation frees its workers without ending them. */
const SLICE_MS = 40;

/** The live win rate and the Evaluate screen's three evaluations. */
const MOST_KEPT = 4;

/** Some matches of the `EvaluationRequest` that `request` spells. */
export type ChunkOrder = { request: string; chunk: Chunk };

/** Evaluations that this worker has set up, the least recently used first. */
const kept = new Map<string, core.Evaluation>();

/** Plays as much of a chunk as fits in a slice of time. */
export function playChunk({ request, chunk }: ChunkOrder): Played {
  const evaluation = kept.get(request) ?? new core.Evaluation(request);
  kept.delete(request);
  kept.set(request, evaluation);
  for (const [oldRequest, old] of kept) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldRequest);
    old.free();
  }
  return evaluation.play(chunk, SLICE_MS);
}

/** The first candidate's mean in an evaluation that is too small to be worth sharing out. */
export function playWhole(request: EvaluationRequest): { matches: number; mean: number } {
  const evaluation = new core.Evaluation(JSON.stringify(request));
  try {
    for (let chunk = evaluation.take(); chunk; chunk = evaluation.take()) {
      evaluation.handIn(evaluation.play(chunk, Number.POSITIVE_INFINITY));
    }
    const { matches, candidates } = evaluation.results();
    return { matches, mean: candidates[0]?.mean ?? 0 };
  } finally {
    evaluation.free();
  }
}
