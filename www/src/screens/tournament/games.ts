import { signal } from '@preact/signals';
import type { Finals, GamePage, GameQuery, MatchRequest, RatingReport } from '../../base/core';

export const PAGE_SIZE = 50;

/** Rated games, whether they were played here or read from a log. */
export type RatedGames = {
  readonly ratings: RatingReport;
  readonly list: GameList;
  page(query: GameQuery): Promise<GamePage>;
  finals(): Finals;
  /** Missing where there are no replays. */
  readonly matchOf?: (number: number) => MatchRequest | null;
};

/** The games that are being looked at. It outlives the screen, so Back from a replay returns to it. */
export class GameList {
  readonly query = signal<GameQuery | null>(null);

  /** The games that all these players took part in. */
  open(players: number[], numbers?: number[]): void {
    this.query.value = { players, numbers, from: 0, most: PAGE_SIZE };
  }

  turnTo(page: number): void {
    const query = this.query.peek();
    this.query.value = query && { ...query, from: page * PAGE_SIZE };
  }

  close(): void {
    this.query.value = null;
  }
}

/** Everyone's name, by the index under which they entered. */
export function namesIn({ players }: RatingReport): string[] {
  return players.toSorted((a, b) => a.index - b.index).map(({ name }) => name);
}
