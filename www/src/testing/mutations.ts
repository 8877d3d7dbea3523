// Seeded damage, for tests of whatever reads what a user or an older app has written.

/** Values of every type, at the ends of their ranges, and names that every object answers to. */
const ODD_VALUES: unknown[] = [
  ...[null, true, 0, -1, 0.5, 2 ** 32, 2 ** 53, 1e308, -1e308],
  ...['', 'x', '__proto__', 'constructor', '\ud800', '<img src=x onerror=alert(1)>'],
  ...[[], [null], [[]], {}, { toString: 1 }, { ja: 1 }],
];

type Place = [holder: Record<string, unknown>, key: string];

/** The same seed does the same damage. */
export class Mutator {
  constructor(private state: number) {}

  /** A copy of `sample` in which up to three values are replaced, removed or repeated. */
  value(sample: unknown): unknown {
    const root = { sample: structuredClone(sample) };
    for (let left = 1 + this.below(3); left > 0; left -= 1) {
      const places = placesIn(root);
      const [[holder, key], [other, otherKey]] = [this.pick(places), this.pick(places)];
      const kind = holder === root ? 0 : this.below(5);
      if (kind < 2) holder[key] = structuredClone(this.pick(ODD_VALUES));
      else if (kind === 2) holder[key] = structuredClone(other[otherKey]);
      else if (!Array.isArray(holder)) delete holder[key];
      else holder.splice(Number(key), 1, ...(kind === 3 ? [] : [holder[Number(key)], holder[Number(key)]]));
    }
    return root.sample;
  }

  /** `sample` with a short stretch replaced by another of its own, or by nothing. */
  text(sample: string): string {
    const [at, from] = [this.below(sample.length), this.below(sample.length)];
    return sample.slice(0, at) + sample.slice(from, from + this.below(4)) + sample.slice(at + this.below(4));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** A linear congruential generator, of which only the high bits are used. */
  private below(bound: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }
}

/** `usual`, times `SAKUSEN_FUZZ_TIMES` if that is set. */
export function rounds(usual: number): number {
  return usual * Number(process.env.SAKUSEN_FUZZ_TIMES ?? 1);
}

function placesIn(value: unknown): Place[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key] as Place, ...placesIn(inner)]);
}
