import { parseJson } from '../../base/json';
import type { StorageKey } from '../../base/storage/inventory';
import { PrefixedStorage, type WebStorage } from '../../base/storage/webStorage';
import type { Entry, IsFile, Opened, OwnFile } from './records';

/** Which file each game had open: in this tab before a reload, or else last in any tab. */
export class Bookmarks<File extends OwnFile> {
  private readonly inTab: PrefixedStorage;
  private readonly inBrowser: PrefixedStorage;

  constructor(
    session: () => WebStorage,
    local: () => WebStorage,
    prefix: StorageKey,
    private readonly isFile: IsFile<File>,
  ) {
    this.inTab = new PrefixedStorage(session, prefix);
    this.inBrowser = new PrefixedStorage(local, prefix);
  }

  /** A file that is not `stored`, such as an unedited preset, is remembered whole, by this tab alone. */
  put({ id, file }: Opened<File>, stored: boolean): void {
    this.inTab.set(file.game, JSON.stringify(stored ? { id } : { id, file }));
    if (stored) this.inBrowser.set(file.game, JSON.stringify({ id }));
  }

  get(game: string, entries: Entry<File>[]): Opened<File> | undefined {
    for (const storage of [this.inTab, this.inBrowser]) {
      const { id, file: whole }: Partial<Opened<File>> = Object(parseJson(storage.get(game)));
      const file = entries.find((entry) => entry.id === id)?.file ?? whole;
      if (typeof id === 'string' && this.isFile(file) && file.game === game) return { id, file };
    }
    return undefined;
  }
}
