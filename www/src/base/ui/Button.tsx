import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps } from 'preact';
import { fieldsAreReady } from './fields';
import { isSecondTap } from './secondTap';

export type Icon = LucideIcon;

export type ButtonLook = {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: Icon;
  /** Shows the icon alone; the text becomes the accessible name and the tooltip. */
  iconOnly?: boolean;
  /** Shows the icon alone on a phone. */
  compact?: boolean;
  /** A word or two under the icon of a compact button, since a finger cannot hover for a tooltip. */
  caption?: string;
};

type Guards = {
  /** Acts only if no field of its dialog or screen is refused. */
  usesFields?: boolean;
  /** Acts once on a double tap. */
  once?: boolean;
};

type Props = ButtonLook & Guards & Omit<ComponentProps<'button'>, 'class'> & { class?: string };

export function Button({
  variant = 'plain',
  icon: Icon,
  iconOnly,
  compact,
  caption,
  usesFields,
  once,
  onClick,
  children,
  ...rest
}: Props) {
  const shape = iconOnly ? 'button-icon' : compact ? 'button-compact' : '';
  return (
    <button
      type="button"
      title={iconOnly && typeof children === 'string' ? children : undefined}
      {...rest}
      onClick={(event) => {
        if (once && isSecondTap(event)) return;
        if (!usesFields || fieldsAreReady(event.currentTarget)) onClick?.(event);
      }}
      class={`button button-${variant} ${shape} ${rest.class ?? ''}`}
    >
      {Icon && <Icon size={18} aria-hidden />}
      <span class="button-text">{children}</span>
      {caption && <span class="button-caption" data-text={caption} aria-hidden />}
    </button>
  );
}
