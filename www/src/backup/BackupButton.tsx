import { signal } from '@preact/signals';
import { Archive } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { CORE_MISSING, requestCore } from '../core/load';
import { useLater } from '../core/useLater';
import { t } from '../i18n';
import { Button, Dialog, Notice, Spinner } from '../ui';
import type { ButtonLook } from '../ui/Button';

const TITLE = { ja: 'バックアップ', en: 'Backup' };

const shown = signal(false);

export function BackupButton(look: ButtonLook) {
  const show = () => {
    shown.value = true;
  };
  return (
    <Button icon={Archive} aria-haspopup="dialog" {...look} onClick={show}>
      {t(TITLE)}
    </Button>
  );
}

/** Where the dialog of every such button is drawn. */
export function BackupHost() {
  return shown.value ? <BackupDialog /> : null;
}

function BackupDialog() {
  const { module, failed } = useLater(() => import('./BackupPanel'));
  useEffect(requestCore, []);
  const close = () => {
    shown.value = false;
  };
  return (
    <Dialog title={t(TITLE)} onClose={close}>
      {module ? (
        <module.BackupPanel />
      ) : failed ? (
        <Notice tone="error">{t(CORE_MISSING)}</Notice>
      ) : (
        <Spinner label={t({ ja: '読み込み中', en: 'Loading' })} />
      )}
    </Dialog>
  );
}
