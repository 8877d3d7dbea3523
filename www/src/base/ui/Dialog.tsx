import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { Button } from './Button';
import { isComposing } from './TextInput';
import { Toasts } from './Toasts';
import { openDialogs } from './toast';

type Props = {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons for the foot. */
  actions?: ComponentChildren;
  children: ComponentChildren;
};

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, onClose, wide, actions, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    openDialogs.value = [...openDialogs.peek(), id];
    return () => {
      openDialogs.value = openDialogs.peek().filter((other) => other !== id);
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [id]);
  return (
    <dialog
      ref={element}
      class={wide ? 'dialog dialog-wide' : 'dialog'}
      aria-labelledby={id}
      tabIndex={-1}
      // A file input's `cancel` bubbles up to here too.
      onCancel={(event) => event.target === element.current && onClose()}
      // A browser may close a dialog without asking, as on a second Back in Android.
      onClose={(event) => event.target === element.current && onClose()}
      onPointerDown={(event) => event.target === element.current && onClose()}
      onKeyDown={(event) => {
        // Keeps the shortcuts of the screen behind from hearing keys that are meant for the dialog.
        event.stopPropagation();
        // Or else the Escape that ends Japanese input closes the dialog too.
        if (event.key === 'Escape' && isComposing(event)) event.preventDefault();
      }}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button variant="quiet" icon={X} iconOnly onClick={onClose}>
          {t({ ja: '閉じる', en: 'Close' })}
        </Button>
      </div>
      <div class="dialog-body">{children}</div>
      <Toasts dialog={id} />
      {actions && <div class="dialog-foot">{actions}</div>}
    </dialog>
  );
}
