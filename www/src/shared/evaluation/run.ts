import { batch, type Signal, signal } from '@preact/signals';
import {
  core,
  type EvaluationRequest,
  type Findings,
  type Lang,
  type MatchRequest,
  type Played,
  type Problem,
  problemsOf,
  type Results,
} from '../../base/core';
import type { ChunkOrder } from '../../screens/evaluate/chunkJob';

/** The workers, as an evaluation sees them. */
export type Crew = { size: number; play: (order: ChunkOrder, signal: AbortSignal) => Promise<Played> };

/** How often results that are still growing are shown. */
const SHOW_EVERY_MS = 120;

/** A cancelled chunk that takes longer than this is in a slow match, so its worker is ended. */
const GRACE_MS = 400;

/** The first candidate's result of each match is kept for this many seeds. */
export const MOST_SEEDS_KEPT = 10_000;

const UNPLAYED = 255;

/** One evaluation, played on workers from the moment it is made. */
export class EvaluationRun {
  readonly results: Signal<Results>;
  readonly state = signal<'running' | 'done' | 'cancelled' | 'failed'>('running');
  /** Why it failed. */
  readonly problems = signal<Problem[]>([]);
  /** Settles when it is no longer running, for whatever reason. */
  readonly ended: Promise<void>;

  readonly #evaluation: core.Evaluation;
  readonly #json: string;
  readonly #points: Uint8Array[];
  readonly #abort = new AbortController();
  #out = 0;
  #showing: ReturnType<typeof setTimeout> | undefined;
  #resolve = () => {};

  /** Throws the request's problems. */
  constructor(
    readonly request: EvaluationRequest,
    private readonly crew: Crew,
  ) {
    this.#json = JSON.stringify(request);
    this.#evaluation = new core.Evaluation(this.#json);
    this.results = signal(this.#evaluation.results());
    const kept = Math.min(request.seeds.end - request.seeds.start, MOST_SEEDS_KEPT);
    const opponents = this.results.peek().candidates[0]?.opponents ?? [];
    this.#points = opponents.map(() => new Uint8Array(kept).fill(UNPLAYED));
    this.ended = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    this.#handOut();
  }

  /** From 0 to 1. */
  get progress(): number {
    const { matches, planned } = this.results.value;
    return planned === 0 ? 1 : matches / planned;
  }

  /** Stops it, and keeps what has been played. */
  cancel(): void {
    this.#end('cancelled');
  }

  /** Frees the core's part once it has ended. Its results and points stay, but nothing else. */
  freeWhenEnded(): void {
    void this.ended.then(() => this.#evaluation.free());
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

  /** What it shows about the robot, if the request has `improve`. */
  findings(): Findings | null {
    return this.#evaluation.findings();
  }

  csv(lang: Lang): string {
    return this.#evaluation.csv(lang);
  }

  #handOut(): void {
    while (this.#out < this.crew.size) {
      const chunk = this.#evaluation.take();
      if (!chunk) break;
      this.#out += 1;
      this.crew
        .play({ request: this.#json, chunk }, this.#abort.signal)
        .then((played) => this.#handIn(played))
        .catch((thrown) => this.#end('failed', problemsOf(thrown)));
    }
    if (this.#out === 0) this.#end('done');
  }

  #handIn(played: Played): void {
    this.#out -= 1;
    if (this.state.peek() !== 'running') return;
    this.#evaluation.handIn(played);
    const kept = this.#points[played.chunk.fixture];
    const from = played.chunk.seeds.start - this.request.seeds.start;
    if (kept && from < kept.length) kept.set(played.points.slice(0, kept.length - from), from);
    this.#showing ??= setTimeout(() => this.#show(), SHOW_EVERY_MS);
    this.#handOut();
  }

  #show(): void {
    clearTimeout(this.#showing);
    this.#showing = undefined;
    this.results.value = this.#evaluation.results();
  }

  #end(state: 'done' | 'cancelled' | 'failed', problems: Problem[] = []): void {
    if (this.state.peek() !== 'running') return;
    batch(() => {
      this.#show();
      this.problems.value = problems;
      this.state.value = state;
    });
    if (this.#out > 0) setTimeout(() => this.#abort.abort(), GRACE_MS);
    this.#resolve();
  }
}
