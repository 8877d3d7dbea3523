import type { ComponentChildren } from 'preact';
import { t } from '../i18n';
import { Button } from './Button';
import { Dialog } from './Dialog';

type Props = {
  title: string;
  /** The word on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  /** Called on either answer. */
  onClose: () => void;
  /** What would be lost. */
  children: ComponentChildren;
};

/** Asks before something is deleted or replaced for good. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  function goAhead() {
    onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button onClick={onClose}>{t({ ja: 'やめる', en: 'Cancel' })}</Button>
      <Button variant="danger" once onClick={goAhead}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
