import { type Entry, isDraft, type OpenStrategy } from './records';
import { parseJson, Slate, type WebStorage } from './slate';

const PREFIX = 'sakusen.open.';

/** Which strategy each game had open: in this tab before a reload, or else last in any tab. */
export class Bookmarks {
  private readonly inTab: Slate;
  private readonly inBrowser: Slate;

  constructor(session: () => WebStorage, local: () => WebStorage) {
    this.inTab = new Slate(session, PREFIX);
    this.inBrowser = new Slate(local, PREFIX);
  }

  /** A strategy that is not `stored`, such as an unedited preset, is remembered whole, by this tab alone. */
  put({ id, file }: OpenStrategy, stored: boolean): void {
    this.inTab.set(file.game, JSON.stringify(stored ? { id } : { id, file }));
    if (stored) this.inBrowser.set(file.game, JSON.stringify({ id }));
  }

  get(game: string, entries: Entry[]): OpenStrategy | undefined {
    for (const slate of [this.inTab, this.inBrowser]) {
      const { id, file: whole }: Partial<OpenStrategy> = Object(parseJson(slate.get(game)));
      const file = entries.find((entry) => entry.id === id)?.file ?? whole;
      if (typeof id === 'string' && isDraft(file) && file.game === game) return { id, file };
    }
    return undefined;
  }
}
