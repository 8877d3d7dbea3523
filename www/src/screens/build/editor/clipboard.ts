import { refusal } from '../../../base/core/problems';
import { isRecord, parseJson } from '../../../base/json';
import { type Piece, readLayout } from '../../../shared/blocks/layout';
import { words } from '../../../shared/blocks/words';

const FORMAT = 'sakusen-blocks';

/** Copied blocks as text for the system's clipboard, which outlasts the screen and the tab. */
export function clipText(piece: Piece, game: string): string {
  return JSON.stringify({ format: FORMAT, version: 1, game, ...piece });
}

/** The blocks in pasted text, or nothing if it is other text. Throws if `game` cannot take them. */
export function readClip(text: string, game: string): Piece | undefined {
  const clip = parseJson(text);
  if (!isRecord(clip) || clip.format !== FORMAT) return undefined;
  if (clip.game !== game) throw refusal(words.clipOfAnotherGame);
  const [piece] = readLayout({ loose: [clip] }).loose;
  if (!piece) throw refusal(words.clipUnreadable);
  return piece;
}
