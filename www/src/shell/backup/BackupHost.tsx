import { useEffect } from 'preact/hooks';
import { CORE_MISSING, requestCore } from '../../base/core/load';
import { useLater } from '../../base/core/useLater';
import { t } from '../../base/i18n';
import { Dialog, Notice, Spinner } from '../../base/ui';
import { BACKUP, isBackupShown } from '../../shared/library/BackupButton';

/** Where the dialog of every Backup button is drawn. */
export function BackupHost() {
  return isBackupShown.value ? <BackupDialog /> : null;
}

function BackupDialog() {
  const { module, failed } = useLater(() => import('./BackupPanel'));
  useEffect(requestCore, []);
  const close = () => {
    isBackupShown.value = false;
  };
  return (
    <Dialog title={t(BACKUP)} onClose={close}>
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
