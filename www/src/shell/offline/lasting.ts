/** Where the app runs, as far as its storage goes. */
export type Place = 'line' | 'safari' | 'apple-app' | 'other';

/**
 * WebKit, which is every browser of an iPhone or iPad, deletes a site's storage after seven days of
 * use without a visit. It spares an installed app, which starts with empty storage of its own.
 */
export function placeOf(userAgent: string, isInstalled: boolean): Place {
  if (/ Line\//.test(userAgent)) return 'line';
  if (!/AppleWebKit/.test(userAgent) || /Chrome\//.test(userAgent)) return 'other';
  return isInstalled ? 'apple-app' : 'safari';
}
