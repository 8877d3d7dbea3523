import { signal } from '@preact/signals';
import { Archive } from 'lucide-preact';
import { t } from '../../base/i18n';
import { Button } from '../../base/ui';
import type { ButtonLook } from '../../base/ui/Button';

export const BACKUP = { ja: 'バックアップ', en: 'Backup' };

/** The shell draws the dialog. */
export const isBackupShown = signal(false);

export function BackupButton(look: ButtonLook) {
  const show = () => {
    isBackupShown.value = true;
  };
  return (
    <Button icon={Archive} aria-haspopup="dialog" {...look} onClick={show}>
      {t(BACKUP)}
    </Button>
  );
}
