import { core, small } from '../../../base/core';
import type { Text } from '../../../base/i18n';
import type { RecordStore } from '../../../base/storage/recordStore';
import { type Kept as Training, trainings } from '../../../screens/learn/train/stored';
import { type Kept as Search, searches } from '../../../shared/search/stored';
import { insist, whole } from '../faults';
import { type Note, type Part, titleOfGame } from '../part';

/** A key begins with its game and a slash. */
type Item<Kept> = { key: string; kept: Kept };

type Kind<Kept> = {
  title: Text;
  isSame(a: Kept, b: Kept): Promise<boolean>;
  /** What to say and offer when its place in `game` is taken. */
  leftOut(kept: Kept, game: Text): Note;
  atRest?(kept: Kept): Kept;
};

export const SEARCHES = partOf<Search>(searches, {
  title: { ja: '探索', en: 'Searches' },
  isSame: async (a, b) => a.checkpoint === b.checkpoint,
  atRest: (kept) => ({ ...kept, running: false }),
  leftOut: (kept, { ja, en }) => ({
    text: {
      ja: `${ja}：同じページに別の探索があるので、そのままにしました。`,
      en: `${en}: another search is on the same page here, and stays.`,
    },
    file: bestOf(kept),
  }),
});

export const TRAININGS = partOf<Training>(trainings, {
  title: { ja: '学習の途中経過', en: 'Trainings' },
  isSame: async (a, b) => (await hashOf(a.checkpoint)) === (await hashOf(b.checkpoint)),
  leftOut: ({ checkpoint, progress: { plan } }, { ja, en }) => ({
    text: {
      ja: `${ja}：ここには別の学習（${plan.learner}）があるので、そのままにしました。バックアップの途中経過は、ダウンロードして「学習」で開けます。`,
      en: `${en}: another training (${plan.learner}) is here, and stays. You can download the backup’s checkpoint and open it in Learn.`,
    },
    file: { content: checkpoint, stem: `${plan.game}-${plan.learner}`, extension: 'checkpoint' },
  }),
});

export function partOf<Kept extends object>(store: RecordStore<Kept>, kind: Kind<Kept>): Part<Item<Kept>> {
  return {
    title: kind.title,

    async gather(miss) {
      const stored = (await store.keys().catch(miss)) ?? [];
      const items = [];
      for (const key of new Set([...stored, ...store.unsaved.keys()])) {
        const kept = store.unsaved.get(key) ?? (await store.read(key));
        if (kept) items.push({ key, kept: { ...kept, version: store.version } });
        else miss(new Error(`${key} cannot be read`));
      }
      return items;
    },

    check({ key, kept }) {
      insist(typeof key === 'string');
      return { key, kept: whole(store.check(kept)) };
    },

    async merge(items, tally) {
      for (const { key, kept } of items) {
        const found = await store.fill(key, kind.atRest?.(kept) ?? kept);
        if (found === 'empty') tally.added += 1;
        else if (found !== 'unreadable' && (await kind.isSame(found, kept))) tally.present += 1;
        else tally.leaveOut(kind.leftOut(kept, titleOfGame(key.split('/')[0] ?? '')));
      }
    },
  };
}

/** A checkpoint ends in a hash of all the rest. */
async function hashOf(checkpoint: Blob): Promise<string> {
  return new Uint8Array(await checkpoint.slice(-8).arrayBuffer()).join();
}

/** The best strategy that a search has found, if it has one and this version can read it. */
function bestOf({ request, checkpoint }: Search): Note['file'] {
  try {
    const search = new core.Search(JSON.stringify(request), checkpoint);
    const { best, advice } = search.soFar();
    const file = best ?? Object.values(advice?.robots[0]?.readings ?? {})[0]?.strategy;
    search.free();
    return file && { content: small.writeFile({ kind: 'strategy', file }), stem: 'best', extension: 'json' };
  } catch {
    return undefined;
  }
}
