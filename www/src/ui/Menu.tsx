import { Check } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonLook, type Icon } from './Button';

export type MenuItem = {
  label: string;
  icon?: Icon;
  /** Makes the item one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
  onSelect: () => void;
};

const MARGIN = 6;

/** A button that opens a list of commands, above everything else and inside the window. */
export function Menu({ label, items, ...look }: ButtonLook & { label: string; items: MenuItem[] }) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const enabled = () => [...(list.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];

  useLayoutEffect(() => {
    const menu = list.current;
    if (!open || !menu?.previousElementSibling) return;
    place(menu, menu.previousElementSibling.getBoundingClientRect());
    menu.querySelector<HTMLElement>('button:enabled')?.focus();
  }, [open]);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === 'Tab') return list.current?.hidePopover();
    const buttons = enabled();
    const at = buttons.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: (at + 1) % buttons.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
  }

  return (
    <>
      <Button {...look} popovertarget={id} aria-haspopup="menu" aria-expanded={open}>
        {label}
      </Button>
      <div
        ref={list}
        id={id}
        class="menu"
        popover="auto"
        role="menu"
        aria-label={label}
        onToggle={(event) => setOpen(event.newState === 'open')}
        onKeyDown={onKeyDown}
      >
        {open &&
          items.map((item, index) => (
            <button
              key={index}
              type="button"
              class={item.danger ? 'menu-danger' : undefined}
              {...(item.checked === undefined
                ? { role: 'menuitem' }
                : { role: 'menuitemradio', 'aria-checked': item.checked })}
              tabIndex={-1}
              disabled={item.disabled}
              onClick={() => {
                list.current?.hidePopover();
                item.onSelect();
              }}
            >
              {item.icon && <item.icon size={17} aria-hidden />}
              <span>{item.label}</span>
              {item.checked && <Check size={17} aria-hidden />}
            </button>
          ))}
      </div>
    </>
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
