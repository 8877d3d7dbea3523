/** The median, the 90th percentile and the largest of some times in ms. */
export function spread(samples: number[], decimals = 0): string {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(decimals);
  return `median ${at(0.5)} ms, 90% within ${at(0.9)} ms, longest ${at(1)} ms`;
}

/** How much each value exceeds the one before it. */
export function steps(values: number[]): number[] {
  return values.slice(1).map((value, index) => value - (values[index] ?? 0));
}
