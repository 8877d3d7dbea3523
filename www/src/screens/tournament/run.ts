import { type Signal, signal } from '@preact/signals';
import {
  type Bracket,
  core,
  type Finals,
  type GamePage,
  type GameQuery,
  type PlayedBatch,
  type RatingReport,
  type Stored,
  type TournamentPlayed,
  type TournamentReport,
  type TournamentRequest,
} from '../../base/core';
import { Driver } from '../../shared/work/driver';
import { workersFor } from '../../shared/work/workers';
import { GameList, type RatedGames } from './games';

/** Where a tournament's results go as they come, and those from before the page was loaded. */
type Keeping = { keep?: (played: TournamentPlayed[]) => void; earlier?: TournamentPlayed[] };

/** One tournament, played on workers from the moment it is made. One with earlier results waits. */
export class TournamentRun extends Driver implements RatedGames {
  readonly report: Signal<TournamentReport>;
  readonly list = new GameList();
  /** The cup whose bracket is shown, from 0. */
  readonly shownCup = signal(0);
  readonly matchOf: RatedGames['matchOf'];

  readonly #tournament: core.Tournament;
  readonly #unkept: TournamentPlayed[] = [];

  /** Throws the request's problems. */
  constructor(
    readonly request: TournamentRequest,
    /** Whether its entrants started from the player database, so that it can be stored there. */
    readonly carriesOver: boolean,
    private readonly keeping: Keeping = {},
  ) {
    const json = JSON.stringify(request);
    const tournament = new core.Tournament(json);
    tournament.takeUp(keeping.earlier?.toSorted((a, b) => a.number - b.number) ?? []);
    super(tournament, workersFor('tournament', json));
    this.#tournament = tournament;
    this.report = signal(tournament.report());
    if (request.entrants.every((entrant) => 'strategy' in entrant)) {
      this.matchOf = (number) => tournament.matchOf(number);
    }
    if (!keeping.earlier) void this.start();
  }

  get ratings(): RatingReport {
    return this.report.value.ratings;
  }

  /** A sequential test has come as far as its ratio has towards a bound. */
  override get fraction(): number {
    const { test } = this.report.value;
    const towards = test?.status.bounds.map((bound) => test.status.llr / bound) ?? [];
    return Math.min(1, Math.max(super.fraction, ...towards));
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

  protected override receive(done: string): void {
    const { played }: PlayedBatch = JSON.parse(done);
    this.#unkept.push(...played);
  }

  protected override show(): void {
    if (this.#unkept.length > 0) this.keeping.keep?.(this.#unkept.splice(0));
    this.report.value = this.#tournament.report();
  }
}
