import { small } from '../../base/core';
import { isRefusal, reasonOf } from '../../base/core/problems';
import type { Text } from '../../base/i18n';
import { announceRestored } from '../../base/storage/restorations';
import { type Trouble, troubleOf } from '../../base/storage/trouble';
import { pack, unpack } from './archive';
import { fault, insist } from './faults';
import { type Part, Tally } from './part';
import { SEARCHES, TRAININGS } from './parts/checkpoints';
import { DAMAGED } from './parts/damaged';
import { ROBOTS, STRATEGIES } from './parts/libraries';
import { DRILLS, HAND_PLAYED } from './parts/matches';
import { MODELS } from './parts/models';
import { PLAYERS, SETUPS, TOURNAMENTS, TYPED_LOGS } from './parts/ratings';
import { SETTINGS } from './parts/settings';

/**
 * By their names in the file. `testing/inventory.ts` holds every store to one of them. The small and
 * precious come first, in case storage fills up on the way.
 */
export const PARTS = {
  strategies: STRATEGIES,
  robots: ROBOTS,
  settings: SETTINGS,
  players: PLAYERS,
  typed_logs: TYPED_LOGS,
  hand_played: HAND_PLAYED,
  drills: DRILLS,
  tournament_setups: SETUPS,
  models: MODELS,
  tournaments: TOURNAMENTS,
  searches: SEARCHES,
  trainings: TRAININGS,
  damaged: DAMAGED,
} satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;

const ALL = Object.entries(PARTS) as [PartName, Part][];

/** `isWhole`: nothing of this kind had to be left out, for being unreadable or from a newer app. */
export type Held = { name: PartName; title: Text; count: number; isWhole: boolean };
export type Backup = { file: Blob; made: Date; held: Held[] };

/** `failure` says why the rest of this kind could not be stored. */
export type Merged = { name: PartName; title: Text; tally: Tally; failure?: Text };
export type Restored = { made: Date; merged: Merged[] };

const TROUBLES: Record<Trouble, Text> = {
  full: {
    ja: 'ブラウザの保存領域がいっぱいです。空きを作ってからもう一度復元すると、残りが加わります。',
    en: 'The browser’s storage is full. Make room and restore again, which adds the rest.',
  },
  forbidden: {
    ja: 'このブラウザでは保存できません。',
    en: 'This browser does not let Sakusen store them.',
  },
  outdated: {
    ja: '新しい Sakusen が保存領域を使っています。読み込み直してから、もう一度復元してください。',
    en: 'A newer Sakusen has taken over the storage. Reload, and restore again.',
  },
};

/** All that the user has, of every game, with what storage has refused. Throws its problems. */
export async function makeBackup(made = new Date()): Promise<Backup> {
  const parts: Record<string, unknown[]> = {};
  const held: Held[] = [];
  for (const [name, part] of ALL) {
    let isWhole = true;
    const miss = () => {
      isWhole = false;
    };
    const items = (await part.gather(miss).catch(miss)) ?? [];
    parts[name] = items;
    const count = items.reduce((sum: number, item) => sum + (part.count?.(item) ?? 1), 0);
    held.push({ name, title: part.title, count, isWhole });
  }
  return { file: await pack({ made: made.toISOString(), app: small.version().app, parts }), made, held };
}

/** Adds what a backup has and this browser lacks. Throws the file's problems before anything is changed. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const { made, checked } = check(await unpack(file));
  const merged: Merged[] = [];
  for (const { name, part, items } of checked) {
    const tally = new Tally();
    const failure = await part.merge(items, tally).then(() => undefined, failureOf);
    merged.push({ name, title: part.title, tally, failure });
  }
  announceRestored();
  return { made, merged };
}

function failureOf(thrown: unknown): Text {
  if (isRefusal(thrown)) return reasonOf(thrown);
  return TROUBLES[typeof thrown === 'string' ? (thrown as Trouble) : troubleOf(thrown)];
}

function check(contents: unknown) {
  const { made: stated, parts } = Object(contents);
  const made = new Date(String(stated));
  insist(!Number.isNaN(made.getTime()) && typeof parts === 'object' && parts !== null);
  // Leaving out a kind that this app does not know would pass for a whole restore.
  if (Object.keys(parts).some((name) => !Object.hasOwn(PARTS, name))) throw fault('newer');
  const checked = ALL.map(([name, part]) => {
    const items: unknown = parts[name] ?? [];
    insist(Array.isArray(items));
    return { name, part, items: items.map((item) => part.check(Object(item))) };
  });
  return { made, checked: checked.filter(({ items }) => items.length > 0) };
}
