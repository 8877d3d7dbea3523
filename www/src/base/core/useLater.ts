import { useEffect, useState } from 'preact/hooks';
import { coreFailure, loadedCore } from './load';

/** For an early screen: imports a module that calls the whole core, once that is here. */
export function useLater<Module>(load: () => Promise<Module>): { module?: Module; failed?: boolean } {
  const [result, setResult] = useState<{ module?: Module; failed?: boolean }>({});
  const canLoad = loadedCore.value !== null;
  useEffect(() => {
    if (!canLoad) return;
    load().then(
      (module) => setResult({ module }),
      () => setResult({ failed: true }),
    );
  }, [canLoad]);
  return coreFailure.value ? { failed: true } : result;
}
