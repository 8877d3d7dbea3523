import { Check } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonLook, type Icon } from './Button';
import { isSecondTap } from './secondTap';

type MenuItem = {
  label: string;
  icon?: Icon;
  /** Makes the item one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
  onSelect: () => void;
};

type Props = ButtonLook & { label: string; items: MenuItem[]; usesFields?: boolean };

const MARGIN = 6;

/** A button that opens a list of commands, above everything else and inside the window. */
export function Menu({ label, items, ...look }: Props) {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        {...look}
        aria-haspopup="menu"
        aria-expanded={opener !== null}
        onClick={(event) => setOpener(event.currentTarget)}
      >
        {label}
      </Button>
      {opener && <List label={label} items={items} opener={opener} onClose={() => setOpener(null)} />}
    </>
  );
}

type ListProps = Pick<Props, 'label' | 'items'> & { opener: HTMLElement; onClose: () => void };

/** A modal dialog, since that is the only way into the top layer before Safari 17. */
function List({ label, items, opener, onClose }: ListProps) {
  const layer = useRef<HTMLDialogElement>(null);
  const enabled = () => [...(layer.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];

  useLayoutEffect(() => {
    const menu = layer.current;
    if (!menu) return;
    menu.showModal();
    place(menu, opener.getBoundingClientRect());
    enabled()[0]?.focus();
    // Hidden along with its screen, it would leave the whole page inert.
    const watch = new ResizeObserver(() => menu.offsetWidth === 0 && menu.close());
    watch.observe(menu);
    return () => watch.disconnect();
  }, [opener]);

  /** At once, so that whatever follows finds the page live and the focus on the button. */
  function close() {
    layer.current?.close();
    opener.focus();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === 'Tab') return close();
    const buttons = enabled();
    const at = buttons.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: (at + 1) % buttons.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
  }

  return (
    <dialog
      ref={layer}
      class="menu"
      aria-label={label}
      onCancel={close}
      onClose={onClose}
      onClick={(event) => event.target === layer.current && close()}
      onKeyDown={onKeyDown}
    >
      <div role="menu" aria-label={label}>
        {items.map((item, index) => (
          <button
            key={index}
            type="button"
            class={item.danger ? 'menu-danger' : undefined}
            {...(item.checked === undefined
              ? { role: 'menuitem' }
              : { role: 'menuitemradio', 'aria-checked': item.checked })}
            tabIndex={-1}
            disabled={item.disabled}
            onClick={(event) => {
              // Noted, so that what lies under the menu can tell the second half of a double tap.
              isSecondTap(event);
              close();
              item.onSelect();
            }}
          >
            {item.icon && <item.icon size={17} aria-hidden />}
            <span>{item.label}</span>
            {item.checked && <Check size={17} aria-hidden />}
          </button>
        ))}
      </div>
    </dialog>
  );
}

function place(menu: HTMLElement, button: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const left = button.left + width + MARGIN > innerWidth ? button.right - width : button.left;
  const below = button.bottom + MARGIN;
  const top = below + height + MARGIN > innerHeight ? button.top - height - MARGIN : below;
  menu.style.left = `${Math.max(MARGIN, left)}px`;
  menu.style.top = `${Math.max(MARGIN, top)}px`;
}
