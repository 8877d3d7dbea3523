import { useLater } from '../../base/core/useLater';
import { type Place, placeOf } from './lasting';

const place = placeOf(navigator.userAgent, matchMedia('(display-mode: standalone)').matches);

/** Fetches the notice about storage that does not last, in the browsers that may need it. */
export function LastingHost() {
  return place === 'other' ? null : <Later place={place} />;
}

function Later({ place }: { place: Place }) {
  const { module } = useLater(() => import('./LastingNotice'));
  return module ? <module.LastingNotice place={place} /> : null;
}
