import {
  core,
  type GameQuery,
  type RatedLog,
  type RatingMethod,
  type Stored,
  type TournamentFixture,
  type TournamentPlayed,
} from '../../base/core';

/** Short enough that a cancelled tournament frees its workers without ending them. */
const SLICE_MS = 40;

/** Some games of the `TournamentRequest` that `request` spells. */
export type FixtureOrder = { request: string; fixtures: TournamentFixture[] };

/** With `again`, results like those that the database holds are new games. */
export type LogOrder = { log: Uint8Array; method: RatingMethod; database: string; again: boolean };

let kept: { request: string; grounds: core.Grounds } | undefined;

/** Plays the first of the games, as many as fit in a slice of time. */
export function playFixtures({ request, fixtures }: FixtureOrder): TournamentPlayed[] {
  if (kept?.request !== request) {
    const grounds = new core.Grounds(request);
    kept?.grounds.free();
    kept = { request, grounds };
  }
  return kept.grounds.play(fixtures, SLICE_MS);
}

export function rateLog({ log, method, database, query, again }: LogOrder & { query: GameQuery }): RatedLog {
  return core.rateLog(log, method, database, query, again);
}

export function storeLog({ log, method, database, again }: LogOrder): Stored {
  return core.storeLog(log, method, database, again);
}
