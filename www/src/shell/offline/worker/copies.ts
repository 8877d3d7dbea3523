import type { Build } from '../../../shared/device/protocol';

/** `packaging/offline.ts` writes it at the top of the built worker. */
declare const BUILD: Build;
declare const self: ServiceWorkerGlobalScope;

export const { version: VERSION, files: FILES } = BUILD;
export const SITE = self.registration.scope;
export const PAGE = 'index.html';

/** A host's sites share their caches. No address holds a space, so no other's name begins like this. */
const PREFIX = `sakusen ${SITE} `;
const CURRENT = PREFIX + VERSION;

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

const inCache = (cacheName: string, path: string) =>
  caches.match(SITE + path, { cacheName, ignoreVary: true });

export const currentCopy = (path: string) => inCache(CURRENT, path);

/** A file of this version, or else of one that a tab may still be running. */
export async function anyCopy(path: string): Promise<Response | undefined> {
  for (const name of [CURRENT, ...(await otherVersions())]) {
    const copy = await inCache(name, path);
    if (copy) return copy;
  }
  return undefined;
}

/** Stores each file that is missing, one at a time to leave the line to the page. Throws if one cannot be had. */
export async function fill(): Promise<void> {
  const cache = await caches.open(CURRENT);
  for (const path of [...Object.keys(FILES), PAGE]) {
    if (!(await currentCopy(path))) await cache.put(SITE + path, await obtain(path));
  }
}

export async function dropOtherVersions(): Promise<void> {
  const others = await otherVersions();
  // One of them would be the next version's.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The file from the cheapest place that has it right. A half-uploaded site or a venue's login page has not. */
async function obtain(path: string): Promise<Response> {
  const sources = [
    () => anyCopy(path),
    () => fetch(SITE + path, { cache: 'force-cache', priority: 'low' }),
    () => fetch(SITE + path, { cache: 'reload', priority: 'low' }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    // Made anew, since a page may not be answered with a response that was redirected.
    if (await isRight(path, bytes)) return new Response(bytes, { headers: response.headers });
  }
  throw new Error(`${SITE}${path} is missing, or of another version`);
}

async function isRight(path: string, bytes: ArrayBuffer): Promise<boolean> {
  // Some hosts add to every page, so it is known by the version that it names.
  if (path === PAGE) return new TextDecoder().decode(bytes).includes(VERSION);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === FILES[path];
}
