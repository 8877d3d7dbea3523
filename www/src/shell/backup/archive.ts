// A backup is one line of JSON, and then gzip. The line tells a file that is foreign, newer, too large
// or cut off before anything is inflated, and gzip's checksum tells damage. Inside are another line of
// JSON, with the contents, and the bytes that it points to.

import { isRefusal } from '../../base/core/problems';
import { parseJson } from '../../base/json';
import { FORMAT, isBackup } from '../../base/storage/backupSignature';
import { fault, insist, MOST_MEGABYTES } from './faults';
import { flatten, revive } from './values';

const VERSION = 1;

const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const LONGEST_HEADER = 1024;
const LINE_FEED = 10;

/** Deflate expands at most about 1,000 times, so no step of inflating passes 16 MB. */
const INFLATE_STEP_BYTES = 16 * 1024;

/** The file that holds `contents`. Throws its problems. */
export async function pack(contents: unknown): Promise<Blob> {
  const { json, attachments } = flatten(contents);
  const body = new Blob([JSON.stringify(json), '\n', attachments]);
  if (body.size > MOST_BYTES) throw fault('too_large');
  // Not as a blob, which some browsers would write to the disk that may be full.
  const gzip = await new Response(body.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const header = { format: FORMAT, version: VERSION, packed: gzip.byteLength, unpacked: body.size };
  return new Blob([JSON.stringify(header), '\n', gzip]);
}

/** What `pack` was given. Throws the file's problems. */
export async function unpack(file: Blob): Promise<unknown> {
  const head = new Uint8Array(await file.slice(0, LONGEST_HEADER).arrayBuffer());
  if (!isBackup(head)) throw fault('foreign');
  const start = head.indexOf(LINE_FEED) + 1;
  if (start === 0) throw fault(file.size < LONGEST_HEADER ? 'cut_off' : 'damaged');
  const { version, packed, unpacked } = Object(parseJson(new TextDecoder().decode(head.subarray(0, start))));
  if (version > VERSION) throw fault('newer');
  insist(version === VERSION && [packed, unpacked].every((size) => Number.isInteger(size) && size > 0));
  // What does not compress grows a little.
  if (unpacked > MOST_BYTES || packed > MOST_BYTES * 1.01) throw fault('too_large');
  if (file.size - start !== packed) throw fault(file.size - start < packed ? 'cut_off' : 'damaged');

  const gzip = new Uint8Array(await file.slice(start).arrayBuffer());
  const body = new Uint8Array(unpacked);
  try {
    await inflate(gzip, body);
    const end = body.indexOf(LINE_FEED);
    return revive(JSON.parse(new TextDecoder().decode(body.subarray(0, end))), body.subarray(end + 1));
  } catch (thrown) {
    throw isRefusal(thrown) ? thrown : fault('damaged');
  }
}

/** Fills `body` exactly. Throws on a wrong checksum, and as soon as there is more than fits. */
async function inflate(gzip: Uint8Array<ArrayBuffer>, body: Uint8Array): Promise<void> {
  let fed = 0;
  const steps = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= gzip.length) return controller.close();
      controller.enqueue(gzip.subarray(fed, fed + INFLATE_STEP_BYTES));
      fed += INFLATE_STEP_BYTES;
    },
  });
  const reader = steps.pipeThrough(new DecompressionStream('gzip')).getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (filled + part.value.length > body.length) {
      await reader.cancel();
      throw fault('damaged');
    }
    body.set(part.value, filled);
    filled += part.value.length;
  }
  insist(filled === body.length);
}
