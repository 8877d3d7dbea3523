/** How many of the ascending `times` have come by `ms`. */
export function countUpTo(times: readonly number[], ms: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((times[middle] ?? 0) <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first of the ascending `times` after `ms`. */
export function timeAfter(times: readonly number[], ms: number): number | undefined {
  return times[countUpTo(times, ms)];
}

/** The last of the ascending `times` before `ms`. Times are whole ms. */
export function timeBefore(times: readonly number[], ms: number): number | undefined {
  return times[countUpTo(times, ms - 1) - 1];
}

/** Every time in `lists` once, ascending. */
export function mergeTimes(...lists: (readonly number[])[]): number[] {
  return [...new Set(lists.flat())].sort((a, b) => a - b);
}

/** `ms` as seconds to a tenth, rounded down as a stopwatch does. */
export function seconds(ms: number): string {
  return (Math.floor(ms / 100) / 10).toFixed(1);
}
