// Everything that the app stores, so that nothing new is forgotten by the backup. `docs/formats.md`
// describes each.

/** The part of a backup that holds something, or why none does. */
type Keeper = { part: string } | { leftOut: string };

const libraryOf = (part: string) => ({
  strategies: { part },
  earlier: { part },
  damaged: { part: 'damaged' },
});

/** IndexedDB, by database and store. */
export const DATABASES = {
  sakusen: libraryOf('strategies'),
  'sakusen-robots': libraryOf('robots'),
  'sakusen-models': { cards: { part: 'models' }, weights: { part: 'models' }, damaged: { part: 'damaged' } },
  'sakusen-players': { players: { part: 'players' } },
  'sakusen-tournaments': { entries: { part: 'tournaments' } },
  'sakusen-matches': { matches: { part: 'hand_played' } },
  'sakusen-drills': { drills: { part: 'drills' } },
  'sakusen-searches': { searches: { part: 'searches' } },
  'sakusen-trainings': { trainings: { part: 'trainings' } },
} satisfies Record<string, Record<string, Keeper>>;

const OF_THE_DEVICE = { leftOut: 'a choice of one word, which belongs to the device' };
const OF_THE_TAB = { leftOut: 'what one tab has on show, for a reload' };
const BOOKMARK = { leftOut: 'which file is open; one that is not stored is an unedited preset or link' };

/** Web Storage, by the key after `sakusen.`. One that ends in a dot stands for all that begin so. */
export const KEYS = {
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
  visit: OF_THE_TAB,
  'linked-game': OF_THE_TAB,
  'storage-notice': OF_THE_DEVICE,
  lang: OF_THE_DEVICE,
  theme: OF_THE_DEVICE,
  game: OF_THE_DEVICE,
  log: OF_THE_DEVICE,
  'match-tab': OF_THE_DEVICE,
  welcome: OF_THE_DEVICE,
  address: OF_THE_DEVICE,

  learner: OF_THE_DEVICE,
  'inspected-model': OF_THE_DEVICE,
} satisfies Record<string, Keeper>;

/** Storage can be opened under these names alone. */
export type DatabaseName = keyof typeof DATABASES;
export type StorageKey = Spelled<keyof typeof KEYS>;

type Spelled<Key extends string> = Key extends `${string}.` ? `${Key}${string}` : Key;
