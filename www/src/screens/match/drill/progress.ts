import { signal } from '@preact/signals';
import type { Briefing, Situation } from '../../../base/core';
import { nameOf, type Text } from '../../../base/i18n';
import { sameJson } from '../../../base/json';
import { RecordStore } from '../../../base/storage/recordStore';

const MOST_KEPT = 200;

/** How one drill went. */
export type Drilled = {
  kind: 'match' | 'quick';
  updated: number;
  plan: Text;
  /** How many of the `asked` choices were the card's. */
  agreed: number;
  asked: number;
  lost_ms: number;
  /** The quick situations that were missed, with what they were drawn from. */
  repeat?: { briefing: Briefing; situations: Situation[] };
};

/** A record never changes, so tabs cannot overwrite each other's. */
export const keptDrills = new RecordStore<Drilled>({
  database: 'sakusen-drills',
  store: 'drills',
  version: 1,
  isWhole: ({ kind, updated, plan, agreed, asked, lost_ms, repeat }) =>
    (kind === 'match' || kind === 'quick') &&
    !Number.isNaN(new Date(Number(updated)).getTime()) &&
    [agreed, asked, lost_ms].every(Number.isFinite) &&
    [plan?.ja, plan?.en].every((it) => typeof it === 'string') &&
    (repeat === undefined ||
      (Array.isArray(Object(repeat).situations) && repeat.situations.every(isSituation))),
});

/** The outline only. The core checks the rival when the situation is shown. */
function isSituation(stored: unknown): boolean {
  const { options } = Object(stored);
  return Array.isArray(options) && options.every((it) => typeof Object(it).label?.ja === 'string');
}

/** Every drill so far, the latest first. Where storage is forbidden, they last until the page closes. */
export const drills = signal<Drilled[]>([]);

export async function loadDrills(): Promise<void> {
  const keys = await keptDrills.keys().catch(() => []);
  const stored = await Promise.all(keys.map((key) => keptDrills.read(key)));
  const all = [...drills.peek(), ...stored.flatMap((it) => it ?? [])];
  drills.value = [...new Map(all.map((it) => [it.updated, it])).values()].sort(
    (a, b) => b.updated - a.updated,
  );
}

const keyOf = ({ updated }: Drilled) => `robocon/${updated}`;

export function keepDrill({ strategy }: Briefing, result: Omit<Drilled, 'updated' | 'plan'>): void {
  const drilled = {
    ...result,
    updated: Date.now(),
    plan: { ja: nameOf(strategy, 'ja'), en: nameOf(strategy, 'en') },
  };
  const all = [drilled, ...drills.peek()];
  drills.value = all.slice(0, MOST_KEPT);
  const store = async () => {
    await keptDrills.at(keyOf(drilled)).write(drilled);
    for (const record of all.slice(MOST_KEPT).map((old) => keptDrills.at(keyOf(old)))) {
      await record.recall(() => true);
      await record.erase();
    }
  };
  // The library tells the user about storage that refuses.
  store().catch(() => {});
}

/** The situations that were missed last time, if the plan and the conditions are still the same. */
export function toRepeat(briefing: Briefing): Situation[] {
  const last = drills.value.find(({ repeat }) => sameJson(repeat?.briefing, briefing));
  return last?.repeat?.situations ?? [];
}
