import { nameOf } from '../../base/i18n';
import { type Earlier, type Entry, type OwnFile, stampOf } from './records';

/** A file with its earlier versions, oldest first. */
export type Lineage<File> = { entry: Entry<File>; earlier: Earlier<File>[] };

/**
 * What a restore does with one file. `copied`: it differs from every version of the file that is
 * here, so it stands beside that. `trashed` and `earlier`: it is here, but in the trash or as an
 * earlier version.
 */
export type Fate = 'added' | 'copied' | 'present' | 'trashed' | 'earlier';

/** The records to store, none of which has the key of one that is here. */
export type Merged<File> = { fate: Fate; entry?: Entry<File>; earlier: Earlier<File>[] };

/** What a library holds under an id: nothing, a file, or a record that this app cannot read. */
export type Holding<File> = Lineage<File> | 'unreadable' | undefined;

const COPY = '~';

/** The same for every restore, which is how a second one knows the first one's copy. */
const copyIdOf = (entry: Entry<unknown>) => `${entry.id}${COPY}${stampOf(entry)}`;

/** Fits a file from a backup into a library, whose own records all stay as they are. */
export async function merged<File extends OwnFile>(
  backup: Lineage<File>,
  holding: (id: string) => Promise<Holding<File>>,
): Promise<Merged<File>> {
  const { entry, earlier } = backup;
  const here = await holding(entry.id);
  if (here === undefined) {
    // An unedited copy that has come back to the library that has its original.
    const original = entry.id.endsWith(COPY + stampOf(entry)) && (await holding(originOf(entry)));
    if (typeof original === 'object' && knows(original, entry)) return { fate: 'present', earlier: [] };
    return { fate: 'added', entry, earlier };
  }
  if (here !== 'unreadable' && knows(here, entry)) {
    // As rivals they do not count, so none of the versions that are here is thinned out for them.
    const missing = earlier.filter((version) => !knows(here, version));
    const isCurrent = knows({ entry: here.entry, earlier: [] }, entry);
    return {
      fate: here.entry.trashed && !entry.trashed ? 'trashed' : isCurrent ? 'present' : 'earlier',
      earlier: missing.map((version) => ({ ...version, rival: true, restored: true })),
    };
  }
  const id = copyIdOf(entry);
  if ((await holding(id)) !== undefined) return { fate: 'present', earlier: [] };
  const name = {
    ja: `${nameOf(entry.file, 'ja')}（バックアップ）`,
    en: `${nameOf(entry.file, 'en')} (backup)`,
  };
  return {
    fate: 'copied',
    entry: { ...entry, id, file: { ...entry.file, name } },
    earlier: earlier.map((version) => ({ ...version, id })),
  };
}

function originOf(copy: Entry<unknown>): string {
  return copy.id.slice(0, -(COPY + stampOf(copy)).length);
}

function knows<File>({ entry, earlier }: Lineage<File>, version: Entry<File>): boolean {
  const versions = [entry, ...earlier];
  if (versions.some((it) => stampOf(it) === stampOf(version))) return true;
  const text = JSON.stringify(version.file);
  return versions.some((it) => JSON.stringify(it.file) === text);
}
