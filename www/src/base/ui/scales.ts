/** At most about `count` round numbers from `low` to `high`. */
export function ticks(low: number, high: number, count: number, whole = false): number[] {
  const rough = Math.max((high - low) / count, whole ? 1 : 1e-6);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((it) => it * decade >= rough) ?? 10);
  const [first, last] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
  // Adding 0 turns −0 into 0.
  return Array.from(
    { length: last - first + 1 },
    (_, at) => Number(((first + at) * step).toPrecision(12)) + 0,
  );
}

/** Maps the first range onto the second. */
export function scale([low, high]: [number, number], [from, to]: [number, number]) {
  return (value: number) => from + ((value - low) / (high - low || 1)) * (to - from);
}
