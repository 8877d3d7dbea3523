import { RotateCw } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { CORE_MISSING, coreFailure, requestCore } from '../base/core/load';
import { t } from '../base/i18n';
import { route } from '../base/router';
import { Button, Notice } from '../base/ui';
import { TRY_AGAIN } from './Failure';
import { screenAt } from './screens';

/** Fetches the whole core after the first paint, and says so over an early screen if that fails. */
export function CoreNotice() {
  useEffect(() => {
    requestCore();
    addEventListener('online', requestCore);
    return () => removeEventListener('online', requestCore);
  }, []);
  if (!coreFailure.value || !screenAt(route.value).early) return null;
  return (
    <div class="library-notices">
      <Notice
        tone="error"
        actions={
          <Button icon={RotateCw} onClick={requestCore}>
            {t(TRY_AGAIN)}
          </Button>
        }
      >
        {t(CORE_MISSING)}
        {t({ ja: '作戦の編集と保存は、このままできます。', en: ' You can still edit and save strategies.' })}
      </Notice>
    </div>
  );
}
