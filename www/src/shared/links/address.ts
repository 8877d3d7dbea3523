/**
 * The whole address of `fragment` on this copy of the app. LINE would open it in a browser of its
 * own, with other storage, but for this query.
 */
export function addressOf(fragment: string, here = location.href): string {
  const url = new URL(fragment, here);
  url.search = url.protocol === 'file:' ? '' : 'openExternalBrowser=1';
  return url.href;
}
