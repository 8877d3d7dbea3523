import { useEffect, useState } from 'preact/hooks';
import { coreFailure, loadedCore } from './load';

type Loaded<Module> = { module?: Module; failed?: boolean };

/** For an early screen: imports a module that calls the whole core, once that is here. */
export function useLater<Module>(load: () => Promise<Module>): Loaded<Module> {
  const loaded = useOnDemand(load, false);
  return coreFailure.value ? { failed: true } : loaded;
}

/** The same for a module that does without the whole core, and so can be fetched sooner if it is wanted. */
export function useOnDemand<Module>(load: () => Promise<Module>, isWanted: boolean): Loaded<Module> {
  const [loaded, setLoaded] = useState<Loaded<Module>>({});
  const hasCore = loadedCore.value !== null;
  useEffect(() => {
    if (loaded.module || !(hasCore || isWanted)) return;
    load().then(
      (module) => setLoaded({ module }),
      () => setLoaded({ failed: true }),
    );
  }, [hasCore, isWanted]);
  return loaded;
}
