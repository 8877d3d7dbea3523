import { type Signal, signal } from '@preact/signals';
import {
  core,
  type EvaluationRequest,
  type Lang,
  type MatchRequest,
  type PlayedChunk,
  type Results,
} from '../../base/core';
import { Driver } from '../work/driver';
import { workersFor } from '../work/workers';

/** The first candidate's result of each match is kept for this many seeds. */
export const MOST_SEEDS_KEPT = 10_000;

const UNPLAYED = 255;

/** One evaluation, played on workers from the moment it is made. */
export class EvaluationRun extends Driver {
  readonly results: Signal<Results>;
  readonly #evaluation: core.Evaluation;
  readonly #points: Uint8Array[];

  /** Throws the request's problems. */
  constructor(readonly request: EvaluationRequest) {
    const json = JSON.stringify(request);
    const evaluation = new core.Evaluation(json);
    super(evaluation, workersFor('evaluation', json));
    this.#evaluation = evaluation;
    this.results = signal(evaluation.results());
    const kept = Math.min(request.seeds.end - request.seeds.start, MOST_SEEDS_KEPT);
    const opponents = this.results.peek().candidates[0]?.opponents ?? [];
    this.#points = opponents.map(() => new Uint8Array(kept).fill(UNPLAYED));
    void this.start();
  }

  /** Frees the core's part once it no longer runs. Its results and points stay, but nothing else. */
  freeAtRest(): void {
    void this.rested.then(() => this.#evaluation.free());
  }

  /** The first candidate's points against the opponent of a row, up to the first unplayed seed. */
  pointsAgainst(row: number): number[] {
    const points = this.#points[row] ?? new Uint8Array();
    const played = points.indexOf(UNPLAYED);
    return Array.from(played < 0 ? points : points.subarray(0, played));
  }

  /** One of its matches, seated as it was played. */
  matchOf(row: number, seed: number, candidate = 0): MatchRequest {
    return this.#evaluation.matchOf(candidate, row, seed);
  }

  csv(lang: Lang): string {
    return this.#evaluation.csv(lang);
  }

  protected override receive(done: string): void {
    const { chunk, points }: PlayedChunk = JSON.parse(done);
    const kept = this.#points[chunk.fixture];
    const from = chunk.seeds.start - this.request.seeds.start;
    if (kept && from < kept.length) kept.set(points.slice(0, kept.length - from), from);
  }

  protected override show(): void {
    this.results.value = this.#evaluation.results();
  }
}
