import { t } from '../i18n';
import { Dialog } from '../ui';

export function LibraryDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t({ ja: '自分の作戦', en: 'My strategies' })} onClose={onClose}>
      {null}
    </Dialog>
  );
}
