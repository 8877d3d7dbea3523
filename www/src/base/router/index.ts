import { signal } from '@preact/signals';

/** `#/help/blocks/place?x=1` is the screen `help`, the path `['blocks', 'place']` and a query. */
export type Route = { screen: string; path: string[]; query: URLSearchParams };

export function parseRoute(hash: string): Route {
  const [place = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [screen = '', ...path] = place.split('/').filter(Boolean).map(decode);
  return { screen, path, query: new URLSearchParams(query.join('?')) };
}

/** A link that was cut off may end in half an escape, and its screen must still get to say so. */
function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The fragment that leads to a screen, for `<a href>` and `navigate`. */
export function href(screen: string, path: string[] = [], query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${[screen, ...path].map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

export const route = signal(parseRoute(globalThis.location?.hash ?? ''));

globalThis.addEventListener?.('hashchange', () => {
  route.value = parseRoute(location.hash);
});

/** Goes to a fragment at once. With `replace`, Back skips the page that is being left. */
export function navigate(fragment: string, { replace = false } = {}): void {
  if (replace || fragment === location.hash) history.replaceState(null, '', fragment);
  else history.pushState(null, '', fragment);
  route.value = parseRoute(fragment);
}

export type ScreenProps = {
  /** The address at which this screen was last shown. */
  route: Route;
  /** False while a kept screen is hidden behind another. */
  active: boolean;
};
