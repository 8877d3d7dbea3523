// Storage holds more than JSON does. What JSON lacks is written as `{"$": kind, "of": …}`, and bytes
// as their place among the attachments that follow the JSON.

import { fault, insist } from './faults';

type Json = unknown;

/** `value` as JSON, and the bytes that this points to. */
export function flatten(value: unknown): { json: Json; attachments: Blob } {
  const parts: Blob[] = [];
  let length = 0;
  const attach = (kind: string, bytes: Blob) => {
    parts.push(bytes);
    length += bytes.size;
    return { $: kind, of: [length - bytes.size, length] };
  };
  const around = new Set<unknown>();

  function flat(part: unknown): Json {
    if (part === undefined) return { $: 'undefined' };
    if (typeof part === 'bigint') return { $: 'bigint', of: String(part) };
    if (typeof part === 'number' && !Number.isFinite(part)) return { $: 'number', of: String(part) };
    if (typeof part !== 'object' || part === null) return part;
    if (part instanceof Blob) return attach('blob', part);
    if (part instanceof ArrayBuffer || ArrayBuffer.isView(part))
      return attach('bytes', new Blob([part as BlobPart]));
    if (part instanceof Date) return { $: 'date', of: flat(part.getTime()) };
    // Only a damaged record can contain itself.
    if (around.has(part)) return '(itself)';
    around.add(part);
    const json = flatWithin(part);
    around.delete(part);
    return json;
  }

  function flatWithin(part: object): Json {
    if (Array.isArray(part)) return part.map(flat);
    if (part instanceof Set) return { $: 'set', of: [...part].map(flat) };
    if (part instanceof Map) return { $: 'map', of: [...part].map(flat) };
    if ('$' in part) return { $: 'object', of: Object.entries(part).map(flat) };
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, flat(inner)]));
  }

  const json = flat(value);
  return { json, attachments: new Blob(parts) };
}

/** The value that was flattened. Throws if `json` cannot have come from one. */
export function revive(json: Json, attachments: Uint8Array<ArrayBuffer>): unknown {
  let read = 0;
  const attached = (of: unknown) => {
    const [from, to] = of as number[];
    // Each follows the last, so that a small file cannot claim the same bytes a million times.
    insist(from === read && to !== undefined && to >= from && to <= attachments.length);
    read = to;
    return attachments.subarray(from, to);
  };
  const pairs = (of: unknown) => live(of) as [string, unknown][];
  const kinds = new Map<unknown, (of: unknown) => unknown>([
    ['undefined', () => undefined],
    ['bigint', (of) => BigInt(of as string)],
    ['number', Number],
    ['blob', (of) => new Blob([attached(of)])],
    ['bytes', (of) => attached(of).slice()],
    ['date', (of) => new Date(live(of) as number)],
    ['set', (of) => new Set(live(of) as unknown[])],
    ['map', (of) => new Map(pairs(of))],
    ['object', (of) => Object.fromEntries(pairs(of))],
  ]);

  function live(part: Json): unknown {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map(live);
    if (!('$' in part)) return Object.fromEntries(Object.entries(part).map(([key, it]) => [key, live(it)]));
    const kind = kinds.get(part.$);
    if (!kind) throw fault('damaged');
    return kind('of' in part ? part.of : undefined);
  }

  return live(json);
}
