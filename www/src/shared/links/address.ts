import { preference } from '../../base/storage/preference';

/** Where the team has published the app, if this copy has been told. */
export const publicAddress = preference<string>('address', '');

/** Whether nobody else can open `address`. */
export function isLocal(address: string): boolean {
  return ['', 'localhost', '127.0.0.1', '[::1]'].includes(new URL(address).hostname);
}

/** `typed` as a site's address, if it is one. */
export function siteAt(typed: string): string | undefined {
  try {
    const url = new URL(typed.trim());
    return /^https?:$/.test(url.protocol) ? url.origin + url.pathname : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The whole address of `fragment` on this copy of the app, or for a local copy on the team's. LINE
 * would open it in a browser of its own, with other storage, but for this query.
 */
export function addressOf(fragment: string, here = location.href): string {
  const url = new URL(fragment, (isLocal(here) && siteAt(publicAddress.value)) || here);
  url.search = url.protocol === 'file:' ? '' : 'openExternalBrowser=1';
  return url.href;
}
