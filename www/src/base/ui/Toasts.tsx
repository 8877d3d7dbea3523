import { t } from '../i18n';
import { Button } from './Button';
import { Notice } from './Notice';
import { dismiss, openDialogs, toasts } from './toast';

export function Toasts({ dialog }: { dialog?: string }) {
  if (openDialogs.value.at(-1) !== dialog) return null;
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map((toast) => (
        <Notice
          key={toast.text.en}
          tone={toast.tone}
          onDismiss={() => dismiss(toast)}
          actions={
            toast.action && (
              <Button
                onClick={() => {
                  dismiss(toast);
                  toast.action?.run();
                }}
              >
                {t(toast.action.label)}
              </Button>
            )
          }
        >
          {t(toast.text)}
        </Notice>
      ))}
    </div>
  );
}
