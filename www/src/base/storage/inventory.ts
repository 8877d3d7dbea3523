// Everything that the app stores, so that nothing new is forgotten by the backup. `docs/formats.md`
// describes each.

/** The part of a backup that holds something, or why none does. */
export type Keeper = { part: string } | { leftOut: string };

const libraryOf = (part: string) => ({
  strategies: { part },
  earlier: { part },
  damaged: { part: 'damaged' },
});

/** IndexedDB, by database and store. */
export const DATABASES: Record<string, Record<string, Keeper>> = {
  sakusen: libraryOf('strategies'),
  'sakusen-robots': libraryOf('robots'),
  'sakusen-models': { cards: { part: 'models' }, weights: { part: 'models' }, damaged: { part: 'damaged' } },
  'sakusen-players': { players: { part: 'players' } },
  'sakusen-tournaments': { entries: { part: 'tournaments' } },
  'sakusen-matches': { matches: { part: 'hand_played' } },
  'sakusen-searches': { searches: { part: 'searches' } },
  'sakusen-trainings': { trainings: { part: 'trainings' } },
};

const OF_THE_DEVICE = { leftOut: 'a choice of one word, which belongs to the device' };
const OF_THE_TAB = { leftOut: 'what one tab has on show, for a reload' };
const BOOKMARK = { leftOut: 'which file is open; one that is not stored is an unedited preset or link' };

/** Web Storage, by the key after `sakusen.`. One that ends in a dot stands for all that begin so. */
export const KEYS: Record<string, Keeper> = {
  'journal.': { part: 'strategies' },
  'robots.journal.': { part: 'robots' },
  'settings.': { part: 'settings' },
  'typed-log.': { part: 'typed_logs' },
  'tournament.': { part: 'tournament_setups' },
  'open.': BOOKMARK,
  'robots.open.': BOOKMARK,
  'match.': OF_THE_TAB,
  'evaluate.': OF_THE_TAB,
  'received.': OF_THE_TAB,
  'linked-game': OF_THE_TAB,
  'storage-notice': OF_THE_DEVICE,
  lang: OF_THE_DEVICE,
  theme: OF_THE_DEVICE,
  game: OF_THE_DEVICE,
  log: OF_THE_DEVICE,
  'match-tab': OF_THE_DEVICE,
  welcome: OF_THE_DEVICE,
  'improve.opponents': OF_THE_DEVICE,
  'improve.seeds': OF_THE_DEVICE,
  'compare.effort': OF_THE_DEVICE,
  'compare.opponents': OF_THE_DEVICE,
  learner: OF_THE_DEVICE,
  'inspected-model': OF_THE_DEVICE,
};

/** The only source files that touch storage themselves. Whatever one stores is listed above. */
export const STORING_FILES = [
  'library/bookmarks.ts',
  'library/index.ts',
  'library/library.ts',
  'library/store.ts',
  'models/store.ts',
  // It keeps the app's own files, and nothing of the user's.
  'offline/worker/copies.ts',
  'shell/preference.ts',
  'storage/shelves.ts',
  'storage/slots.ts',
  'tournament/database.ts',
  'tournament/drafts.ts',
  'tournament/journal.ts',
  'tournament/typed.ts',
];

export function isListedKey(key: string): boolean {
  return Object.keys(KEYS).some((it) =>
    it.endsWith('.') ? key.startsWith(`sakusen.${it}`) : key === `sakusen.${it}`,
  );
}
