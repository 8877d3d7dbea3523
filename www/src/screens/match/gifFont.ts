import fontUrl from '../../../../assets/gif-font.otf?url';
import { refusal } from '../../base/core/problems';

let font: Uint8Array | undefined;

/** The font for a GIF's text. It is too large for the first visit, so it is fetched when needed. */
export async function gifFont(): Promise<Uint8Array> {
  try {
    if (font) return font;
    const response = await fetch(fontUrl);
    if (!response.ok) throw new Error(response.statusText);
    font = new Uint8Array(await response.arrayBuffer());
    return font;
  } catch {
    throw refusal({
      ja: 'GIF 用のフォントを読み込めませんでした。ネットワークを確かめて、もう一度試してください。',
      en: 'The font for GIFs could not be loaded. Check the network and try again.',
    });
  }
}
