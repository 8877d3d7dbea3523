/**
 * The service worker. A new one takes over as soon as it has all its files. That disturbs no open
 * tab, whose files are kept until it has gone.
 */

import type { Kept } from '../../../shared/device/protocol';
import { anyCopy, currentCopy, dropOtherVersions, FILES, fill, PAGE, SITE, VERSION } from './copies';

declare const self: ServiceWorkerGlobalScope;

const IS_LOCAL = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);

/** An address within the site, without its query and fragment. */
function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  return address.startsWith(SITE) ? (origin + pathname).slice(SITE.length) || PAGE : undefined;
}

async function page(request: Request): Promise<Response> {
  const copy = await currentCopy(PAGE);
  if (!copy) return fetch(request);
  // A server on this computer answers or refuses at once, and has what the user has just started.
  return IS_LOCAL ? fetch(request).catch(() => copy) : copy;
}

/** Puts back whatever has been deleted, and frees the old versions once no tab can need them. */
async function keep(pageVersion: unknown): Promise<Kept> {
  try {
    await fill();
    const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const isAlone = windows.filter(({ url }) => pathOf(url) === PAGE).length === 1;
    if (isAlone && pageVersion === VERSION) await dropOtherVersions();
    return { version: VERSION, complete: true };
  } catch {
    return { version: VERSION, complete: false };
  }
}

self.addEventListener('install', (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) =>
  event.waitUntil(keep(event.data).then((kept) => event.ports[0]?.postMessage(kept))),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== 'GET' || path === undefined) return;
  // Anything else may belong to another site in a folder below this one.
  if (path === PAGE) event.respondWith(page(request));
  else if (path.startsWith('assets/') || Object.hasOwn(FILES, path)) {
    event.respondWith(anyCopy(path).then((copy) => copy ?? fetch(request)));
  }
});
