import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../i18n';
import { Button } from './Button';

export const TONE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };
export type Tone = keyof typeof TONE_ICONS;

type Props = {
  tone?: Tone;
  actions?: ComponentChildren;
  onDismiss?: () => void;
  children: ComponentChildren;
};

/** A message that stays in the page. */
export function Notice({ tone = 'info', actions, onDismiss, children }: Props) {
  const Icon = TONE_ICONS[tone];
  return (
    <div class={`notice tone-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon size={18} aria-hidden />
      <div class="notice-content">
        <div class="notice-text">{children}</div>
        {actions && <div class="notice-actions">{actions}</div>}
      </div>
      {onDismiss && (
        <Button variant="quiet" icon={X} iconOnly onClick={onDismiss}>
          {t({ ja: '知らせを閉じる', en: 'Dismiss' })}
        </Button>
      )}
    </div>
  );
}
