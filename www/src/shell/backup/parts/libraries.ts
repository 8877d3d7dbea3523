import type { Text } from '../../../base/i18n';
import { library, ownRobots } from '../../../shared/library';
import type { Library } from '../../../shared/library/library';
import type { Fate, Lineage } from '../../../shared/library/merge';
import {
  type IsFile,
  isDraft,
  isOwnRobot,
  type OwnFile,
  readEarlier,
  readEntry,
} from '../../../shared/library/records';
import { insist, whole } from '../faults';
import type { Part } from '../part';

export const STRATEGIES = partOf(library, isDraft, { ja: '作戦', en: 'Strategies' });
export const ROBOTS = partOf(ownRobots, isOwnRobot, { ja: '機体', en: 'Robots' });

function partOf<File extends OwnFile>(own: Library<File>, isFile: IsFile<File>, title: Text) {
  return {
    title,
    gather: (miss) => own.lineages(miss),

    check({ entry, earlier }) {
      insist(Array.isArray(earlier));
      const lineage = {
        entry: whole(readEntry(entry, isFile)),
        earlier: earlier.map((version) => whole(readEarlier(version, isFile))),
      };
      insist(lineage.earlier.every(({ id }) => id === lineage.entry.id));
      return lineage;
    },

    async merge(lineages, tally) {
      const merged = await own.merge(lineages);
      const count = (wanted: Fate) => merged.filter(({ fate }) => fate === wanted).length;
      const [copied, trashed, changed] = [count('copied'), count('trashed'), count('earlier')];
      const versions = merged.flatMap(({ entry, earlier }) => (entry ? [] : earlier)).length;
      tally.added += count('added') + copied;
      tally.present += count('present') + trashed + changed;
      const say = (number: number, text: Text) => number > 0 && tally.notes.push({ text });
      say(copied, {
        ja: `${copied} 個はここにあるものと中身が違うので、名前に「（バックアップ）」を付けて別に加えました。`,
        en: `Different from what is here, so added beside it with “(backup)” after the name: ${copied}.`,
      });
      say(trashed, {
        ja: `${trashed} 個は、ここではごみ箱に入っています。ごみ箱から出せます。`,
        en: `In the trash here, from where you can put them back: ${trashed}.`,
      });
      say(changed, {
        ja: `${changed} 個は、そのあとここで編集されています。バックアップの内容には「以前の版」から戻せます。`,
        en: `Edited here since, so the backup’s is under Earlier versions: ${changed}.`,
      });
      say(versions, {
        ja: `すでにあったものに、以前の版を ${versions} 個加えました。`,
        en: `Earlier versions added to those that were here: ${versions}.`,
      });
    },
  } satisfies Part<Lineage<File>>;
}
