import { batch, type Signal, signal } from '@preact/signals';
import {
  type Bracket,
  core,
  type Finals,
  type GamePage,
  type GameQuery,
  type Problem,
  problemsOf,
  type RatingReport,
  type Stored,
  type TournamentFixture,
  type TournamentPlayed,
  type TournamentReport,
  type TournamentRequest,
} from '../../base/core';
import type { FixtureOrder } from '../../shared/work/logJobs';
import { GameList, type RatedGames } from './games';

/** The workers, as a tournament sees them. */
export type Crew = {
  size: number;
  play: (order: FixtureOrder, signal: AbortSignal) => Promise<TournamentPlayed[]>;
};

/** Where a tournament's results go as they come, and those from before the page was loaded. */
export type Keeping = { keep?: (played: TournamentPlayed[]) => void; earlier?: TournamentPlayed[] };

/** How often results that are still growing are shown, unless working them out is slow. */
const SHOW_EVERY_MS = 200;
/** A stopped worker that takes longer than this is in a slow match, so it is ended. */
const GRACE_MS = 400;
const LARGEST_BATCH = 2000;

/** One tournament, played on workers from the moment it is made. One with earlier results waits. */
export class TournamentRun implements RatedGames {
  readonly report: Signal<TournamentReport>;
  readonly state = signal<'running' | 'paused' | 'done'>('paused');
  /** Why it paused, if the user did not ask for that. */
  readonly problems = signal<Problem[]>([]);
  readonly list = new GameList();
  /** The cup whose bracket is shown, from 0. */
  readonly shownCup = signal(0);
  readonly matchOf: RatedGames['matchOf'];

  readonly #tournament: core.Tournament;
  readonly #json: string;
  readonly #out = new Set<TournamentFixture[]>();
  /** Taken from the core, but not played yet. */
  #waiting: TournamentFixture[] = [];
  #unkept: TournamentPlayed[] = [];
  /** Follows how many games a worker manages at a time. */
  #batch = 1;
  #abort = new AbortController();
  #showing: ReturnType<typeof setTimeout> | undefined;
  #showEvery = SHOW_EVERY_MS;

  /** Throws the request's problems. */
  constructor(
    readonly request: TournamentRequest,
    /** Whether its entrants started from the player database, so that it can be stored there. */
    readonly carriesOver: boolean,
    private readonly crew: Crew,
    private readonly keeping: Keeping = {},
  ) {
    this.#json = JSON.stringify(request);
    this.#tournament = new core.Tournament(this.#json);
    this.#tournament.handIn(keeping.earlier?.toSorted((a, b) => a.number - b.number) ?? []);
    this.report = signal(this.#tournament.report());
    if (request.entrants.every((entrant) => 'strategy' in entrant)) {
      this.matchOf = (number) => this.#tournament.matchOf(number);
    }
    if (!keeping.earlier) this.resume();
    else if (this.#tournament.isOver()) this.state.value = 'done';
  }

  get ratings(): RatingReport {
    return this.report.value.ratings;
  }

  /** From 0 to 1. A sequential test has come as far as its ratio has towards a bound. */
  get progress(): number {
    const { games, planned, test } = this.report.value;
    const towards = test?.status.bounds.map((bound) => test.status.llr / bound) ?? [];
    return Math.min(1, Math.max(games / planned, ...towards));
  }

  pause(problems: Problem[] = []): void {
    this.#stop('paused', problems);
  }

  resume(): void {
    if (this.state.peek() !== 'paused') return;
    this.#abort = new AbortController();
    this.problems.value = [];
    this.state.value = 'running';
    this.#handOut();
  }

  async page(query: GameQuery): Promise<GamePage> {
    return this.#tournament.games(query);
  }

  cup(round: number): Bracket | null {
    return this.#tournament.cup(round);
  }

  finals(): Finals {
    return this.#tournament.finals();
  }

  storeIn(database: string): Stored {
    return this.#tournament.storeIn(database);
  }

  log(): string {
    return this.#tournament.log();
  }

  #handOut(): void {
    while (this.#out.size < this.crew.size) {
      const fixtures = this.#waiting.splice(0, this.#batch);
      fixtures.push(...this.#tournament.take(this.#batch - fixtures.length));
      if (fixtures.length === 0) return;
      this.#out.add(fixtures);
      this.crew.play({ request: this.#json, fixtures }, this.#abort.signal).then(
        (played) => this.#out.delete(fixtures) && this.#handIn(fixtures, played),
        (thrown) => this.#out.has(fixtures) && this.pause(problemsOf(thrown)),
      );
    }
  }

  #handIn(fixtures: TournamentFixture[], played: TournamentPlayed[]): void {
    this.#tournament.handIn(played);
    this.#unkept.push(...played);
    const left = fixtures.slice(played.length);
    this.#waiting.unshift(...left);
    if (left.length > 0) this.#batch = played.length;
    else if (played.length >= this.#batch) this.#batch = Math.min(2 * this.#batch, LARGEST_BATCH);
    if (this.#tournament.isOver()) {
      this.#stop('done', []);
    } else {
      this.#showing ??= setTimeout(() => this.#show(), this.#showEvery);
      this.#handOut();
    }
  }

  #show(): void {
    clearTimeout(this.#showing);
    this.#showing = undefined;
    if (this.#unkept.length > 0) this.keeping.keep?.(this.#unkept.splice(0));
    const start = performance.now();
    this.report.value = this.#tournament.report();
    this.#showEvery = Math.max(SHOW_EVERY_MS, 10 * (performance.now() - start));
  }

  #stop(state: 'paused' | 'done', problems: Problem[]): void {
    if (this.state.peek() !== 'running') return;
    const abort = this.#abort;
    if (this.#out.size > 0) setTimeout(() => abort.abort(), GRACE_MS);
    this.#waiting = [...[...this.#out].flat(), ...this.#waiting];
    this.#out.clear();
    batch(() => {
      this.#show();
      this.problems.value = problems;
      this.state.value = state;
    });
  }
}
