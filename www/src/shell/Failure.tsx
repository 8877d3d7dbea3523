import { RotateCw } from 'lucide-preact';
import { t } from '../i18n';
import { Button } from '../ui';

/** Stands in for a screen, or the whole app, that could not be loaded or drawn. */
export function Failure({ error }: { error: unknown }) {
  return (
    <div class="shell-centre" role="alert">
      <h2>{t({ ja: '画面を表示できませんでした', en: 'This screen could not be shown' })}</h2>
      <p>
        {t({
          ja: '保存した作戦は残っています。接続を確かめて、読み込み直してください。',
          en: 'Your saved strategies are safe. Check the connection and reload.',
        })}
      </p>
      <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
        {t({ ja: '読み込み直す', en: 'Reload' })}
      </Button>
      <code>{error instanceof Error ? error.message : JSON.stringify(error)}</code>
    </div>
  );
}
