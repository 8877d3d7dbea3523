import { RotateCw } from 'lucide-preact';
import { CORE_MISSING } from '../base/core/load';
import { t } from '../base/i18n';
import { Button } from '../base/ui';

export const TRY_AGAIN = { ja: 'もう一度試す', en: 'Try again' };

/** Stands in for a screen, or the whole app, that could not be loaded or drawn. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  return (
    <div class="shell-centre" role="alert">
      <h2>{t({ ja: '画面を表示できませんでした', en: 'This screen could not be shown' })}</h2>
      <p>
        {t(
          onRetry
            ? CORE_MISSING
            : {
                ja: '保存した作戦は残っています。接続を確かめて、読み込み直してください。',
                en: 'Your saved strategies are safe. Check the connection and reload.',
              },
        )}
      </p>
      <Button variant="primary" icon={RotateCw} onClick={onRetry ?? (() => location.reload())}>
        {t(onRetry ? TRY_AGAIN : { ja: '読み込み直す', en: 'Reload' })}
      </Button>
      <code>{error instanceof Error ? error.message : JSON.stringify(error)}</code>
    </div>
  );
}
