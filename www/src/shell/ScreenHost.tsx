import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { coreFailure, loadedCore, requestCore } from '../base/core/load';
import { t } from '../base/i18n';
import { route, type ScreenProps } from '../base/router';
import { Spinner } from '../base/ui';
import { Failure } from './Failure';
import { type Screen, screenAt } from './screens';

/** Loads a screen when it is first visited, and keeps its failure from taking the others down. */
export function ScreenHost({ screen }: { screen: Screen }) {
  const active = screenAt(route.value) === screen;
  const lastRoute = useRef(route.value);
  if (active) lastRoute.current = route.value;

  const [loaded, setLoaded] = useState<{ View?: ComponentType<ScreenProps>; error?: unknown }>({});
  const [crash] = useErrorBoundary((thrown) => reportError(thrown));
  const canLoad = screen.early || loadedCore.value !== null;
  useEffect(() => {
    if (!active) return;
    if (!canLoad) return requestCore();
    screen.load().then(
      (View) => setLoaded({ View }),
      (error: unknown) => setLoaded({ error }),
    );
  }, [active, canLoad, screen]);

  if (!active && !(screen.keep && loaded.View)) return null;
  const error: unknown = crash ?? loaded.error;
  return (
    <div class="shell-screen" hidden={!active}>
      <h1 class="visually-hidden">{t(screen.title)}</h1>
      {error ? (
        <Failure error={error} />
      ) : !canLoad && coreFailure.value ? (
        <Failure error={coreFailure.value} onRetry={requestCore} />
      ) : loaded.View ? (
        <loaded.View route={lastRoute.current} active={active} />
      ) : (
        <div class="shell-centre">
          <Spinner label={t({ ja: '読み込み中', en: 'Loading' })} />
        </div>
      )}
    </div>
  );
}
