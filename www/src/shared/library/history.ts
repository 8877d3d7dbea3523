import type { Earlier } from './records';

export const MOST_VERSIONS = 40;

/** A rest this long ends a spell of editing, whose result is worth keeping. */
const PAUSE_MS = 60_000;
/** Even editing that never rests leaves a version this often. */
const LONGEST_SPELL_MS = 5 * 60_000;

/** Whether an edit made `now` should keep what it replaces as an earlier version. */
export function isMilestone(now: number, lastEdit: number, lastKept: number | undefined): boolean {
  return lastKept === undefined || now - lastEdit >= PAUSE_MS || now - lastKept >= LONGEST_SPELL_MS;
}

/**
 * The versions to drop from a list that runs oldest first. Each is the one that leaves the smallest
 * gap for its age, so the recent past stays dense, and the first and the last always stay.
 */
export function surplus<File>(versions: Earlier<File>[]): Earlier<File>[] {
  const kept = versions.filter(({ rival }) => !rival);
  const dropped: Earlier<File>[] = [];
  const newest = kept.at(-1)?.updated ?? 0;
  while (kept.length > MOST_VERSIONS) {
    const gaps = kept.map(({ updated }, index) => {
      const [before, after] = [kept[index - 1], kept[index + 1]];
      return before && after ? (after.updated - before.updated) / (newest - updated + 1) : Infinity;
    });
    dropped.push(...kept.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return dropped;
}
