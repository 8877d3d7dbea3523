// A token is `<format>.<model>.<body>.<length of body>`, the body being zlib in base64url.
// The length comes last, so that a link that a chat or a mail cut short can be told from a damaged
// one, and so that a link never ends in the punctuation that such programs leave out of it.

const FORMAT = 1;

/** Room for two strategy files at their limit of 2 MB, with robots and rules. */
export const MAX_TEXT_BYTES = 5 * 1024 * 1024;

/** Deflate expands at most about 1,000 times, so this keeps each step of inflating near 1 MB. */
const INFLATE_STEP_BYTES = 1024;

export type TokenFault = 'cut_off' | 'damaged' | 'too_large' | 'newer';

type Unpacked = { model: number; text: string } | { fault: TokenFault };

/** The token that holds `text`, made by version `model` of the simulation. */
export async function pack(text: string, model: number): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const body = toBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return [FORMAT, model, body, body.length].join('.');
}

/** What `token` holds. Line breaks in it, and the end of a sentence after it, do no harm. */
export async function unpack(token: string): Promise<Unpacked> {
  const [format = '', model = '', body = '', tail = ''] = token.replace(/\s/g, '').split('.');
  if (!/^\d*$/.test(format)) return { fault: 'damaged' };
  if (Number(format) > FORMAT) return { fault: 'newer' };

  const stated = /^\d*/.exec(tail)?.[0] ?? '';
  const actual = String(body.length);
  if (stated !== actual) return { fault: actual.startsWith(stated) ? 'cut_off' : 'damaged' };
  if (Number(format) !== FORMAT || !/^\d{1,9}$/.test(model)) return { fault: 'damaged' };

  try {
    const text = await inflate(fromBase64Url(body));
    return text === null ? { fault: 'too_large' } : { model: Number(model), text };
  } catch {
    return { fault: 'damaged' };
  }
}

/** The text in `bytes`, or null as soon as it passes the limit. Throws on a wrong checksum. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  let fed = 0;
  const steps = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(fed, fed + INFLATE_STEP_BYTES));
      fed += INFLATE_STEP_BYTES;
    },
  });
  const reader = steps.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_TEXT_BYTES) {
      await reader.cancel();
      return null;
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(body: string): Uint8Array<ArrayBuffer> {
  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
