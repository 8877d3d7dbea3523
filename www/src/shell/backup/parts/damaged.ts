import type { Damaged } from '../../../base/storage/trouble';
import { plainText } from '../../../base/storage/trouble';
import { databaseOf } from '../../../screens/tournament/database';
import { library, ownRobots } from '../../../shared/library';
import { modelLibrary } from '../../../shared/models';
import { parseStored, storedTeam } from '../../../shared/team/stored';
import { fault, insist } from '../faults';
import { gameNames, type Part } from '../part';

/** Where records that could not be read are set aside. */
type Place = { list(): Damaged[]; setAside(record: Damaged): Promise<void> };

type Item = { place: string; record: Damaged };

function unreadableSettings(): Damaged[] {
  return gameNames()
    .map((game) => ({ from: 'settings', key: game, value: storedTeam(game).peek() }))
    .filter(({ key, value }) => parseStored(key, value) === null);
}

const PLACES = new Map<unknown, Place>(
  Object.entries<Place>({
    strategies: {
      list: () => [...library.damaged.peek(), ...unreadableSettings()],
      setAside: (record) => library.setAside(record),
    },
    robots: { list: () => ownRobots.damaged.peek(), setAside: (record) => ownRobots.setAside(record) },
    models: {
      list: () => modelLibrary.damaged.peek(),
      setAside: (record) => modelLibrary.keepDamaged(record),
    },
    players: {
      list: () =>
        gameNames().flatMap((key) =>
          databaseOf(key)
            .damaged.peek()
            .map((value) => ({ from: 'players', key, value })),
        ),
      setAside: ({ key, value }) => databaseOf(String(key)).setAside(String(value)),
    },
  }),
);

/** It comes after the other parts, since reading those is what finds the damage. */
export const DAMAGED: Part<Item> = {
  title: { ja: '壊れたデータ', en: 'Damaged data' },

  async gather() {
    return [...PLACES].flatMap(([place, { list }]) =>
      list().map((record) => ({ place: String(place), record })),
    );
  },

  check({ place, record }) {
    const { from, key, value } = Object(record);
    insist(typeof place === 'string' && typeof from === 'string');
    if (!PLACES.has(place)) throw fault('newer');
    return { place, record: { from, key, value } };
  },

  async merge(items, tally) {
    await Promise.all(gameNames().map((game) => databaseOf(game).load()));
    for (const [name, { list, setAside }] of PLACES) {
      const known = new Set(list().map((record) => plainText(record)));
      for (const { record } of items.filter(({ place }) => place === name)) {
        if (known.has(plainText(record))) {
          tally.present += 1;
        } else {
          await setAside(record);
          tally.added += 1;
        }
      }
    }
  },
};
