import type { Counts, RatingReport } from '../../base/core';

/** Halves go away from 0, as in the CLI. */
export function whole(rating: number): string {
  const size = Math.round(Math.abs(rating));
  return `${rating < 0 && size > 0 ? '−' : ''}${size}`;
}

export function signed(points: number): string {
  const digits = whole(points);
  return digits === '0' ? '±0' : points > 0 ? `+${digits}` : digits;
}

type Meeting = { counts: Counts; rate: number };

/** Looks up the games of two players, as the first of them saw them. */
export function meetingsIn({ pairs }: RatingReport): (one: number, other: number) => Meeting | undefined {
  const known = new Map(pairs.map((pair) => [pair.players.join(), pair]));
  return (one, other) => {
    const mirrored = known.get([other, one].join());
    if (!mirrored) return known.get([one, other].join());
    const { wins, draws, losses } = mirrored.counts;
    return { counts: { wins: losses, draws, losses: wins }, rate: 1 - mirrored.rate };
  };
}
