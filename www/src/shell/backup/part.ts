import type { Text } from '../../base/i18n';
import { catalogues } from '../../shared/game';

/** Something that the user should know. `file` is what a restore could not place, to download instead. */
export type Note = { text: Text; file?: { content: string | Blob; stem: string; extension: string } };

/** What a restore did with one kind of thing. It counts as the user would, not by record. */
export class Tally {
  added = 0;
  /** Those that were here already. */
  present = 0;
  /** Those whose place is taken by something else, which stays. */
  leftOut = 0;
  readonly notes: Note[] = [];

  leaveOut(note: Note, count = 1): void {
    this.leftOut += count;
    this.notes.push(note);
  }
}

/** One kind of thing that the app stores. A backup has a list of items for each. */
export type Part<Item = unknown> = {
  title: Text;
  /** All that there is, stored or not. `miss` is told of whatever cannot be read. */
  gather(miss: (reason: unknown) => void): Promise<Item[]>;
  /** How many things an item is to the user, if not one. */
  count?(item: Item): number;
  /** Checks an item of a backup, and changes nothing. Throws its problems. */
  check(item: Record<string, unknown>): Item;
  /** Adds what is not here, and leaves what is. Rejects with storage's error, or its `Trouble`. */
  merge(items: Item[], tally: Tally): Promise<void>;
};

export const gameNames = () => catalogues.peek().map(({ game }) => game);

export function titleOfGame(game: string): Text {
  return catalogues.peek().find((it) => it.game === game)?.name ?? { ja: game, en: game };
}
