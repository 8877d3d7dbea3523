import { signal } from '@preact/signals';
import type { Kept } from './protocol';

/** Whether the app would open without a network. `unfinished`: some file could not be fetched or stored. */
export type Readiness = 'file' | 'insecure' | 'unavailable' | 'fetching' | 'unfinished' | 'ready';

/** How long the network must have been idle before the rest of the site is fetched. */
const QUIET_MS = 1500;
const LOOK_EVERY_MS = 30 * 60_000;

/** Only the built site has it. */
const version = globalThis.document?.querySelector<HTMLMetaElement>('meta[name=sakusen-build]')?.content;

function atFirst(): Readiness {
  if (globalThis.location?.protocol === 'file:') return 'file';
  if (!version) return 'unavailable';
  if (!isSecureContext) return 'insecure';
  return 'serviceWorker' in navigator ? 'fetching' : 'unavailable';
}

export const readiness = signal(atFirst());

/** The version that a reload would open, if that is not the one running. */
export const update = signal<string | null>(null);

let looking = Promise.resolve();
let lookedAt = 0;

/** Stores the host's latest version, or what is missing of it. It never fails: `readiness` tells. */
export function lookForUpdate(): Promise<void> {
  lookedAt = Date.now();
  looking = looking.then(look).catch(() => {
    if (readiness.peek() !== 'ready') readiness.value = 'unavailable';
  });
  return looking;
}

async function look(): Promise<void> {
  const registration =
    (await ownRegistration()) ??
    (await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }));
  if (navigator.onLine && !registration.installing) await registration.update().catch(() => {});
  const coming = registration.installing ?? registration.waiting;
  if (coming) await settled(coming);
  const kept = registration.active && (await ask(registration.active));
  readiness.value = kept?.complete ? 'ready' : 'unfinished';
  // After a failed download the stored version may be older than this page.
  if (kept?.complete && coming?.state !== 'redundant') {
    update.value = kept.version === version ? null : kept.version;
  }
}

/** Not that of a site in a folder above this one. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration();
  return found?.scope === new URL('./', location.href).href ? found : undefined;
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const check = () => ['activated', 'redundant'].includes(worker.state) && resolve();
    worker.addEventListener('statechange', check);
    check();
  });
}

function ask(worker: ServiceWorker): Promise<Kept | null> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(version, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event: MessageEvent<Kept>) => resolve(event.data);
    worker.addEventListener('statechange', () => worker.state === 'redundant' && resolve(null));
  });
}

/** Settles when no file has arrived for a while. */
function quiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new PerformanceObserver(wait);
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => {
        observer.disconnect();
        resolve();
      }, QUIET_MS);
    }
    observer.observe({ type: 'resource' });
    wait();
  });
}

/** Call it once the first screen has all that it needs. Keeps the whole site in the browser, and up to date. */
export async function keepOffline(): Promise<void> {
  if (readiness.peek() !== 'fetching') return;
  await quiet();
  navigator.serviceWorker.addEventListener('controllerchange', lookForUpdate);
  addEventListener('online', lookForUpdate);
  // A phone stops the timers of an app that is out of sight.
  const lookIfDue = () => document.hidden || Date.now() - lookedAt < LOOK_EVERY_MS || void lookForUpdate();
  document.addEventListener('visibilitychange', lookIfDue);
  setInterval(lookIfDue, LOOK_EVERY_MS / 10);
  await lookForUpdate();
}
