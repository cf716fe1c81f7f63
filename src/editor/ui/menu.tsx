import { Check, type LucideIcon } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { useUniqueId } from './unique-id.ts';

export interface MenuAction {
  label: string;
  run: () => unknown;
  icon?: LucideIcon;
  /** A second, smaller line. */
  hint?: string;
  /** The keys that do the same, as they should be shown. */
  keys?: string;
  checked?: boolean;
  disabled?: boolean;
}

/** An action, a heading over those that follow, or a rule. `false` is left out. */
export type MenuItem = MenuAction | { heading: string } | 'rule' | false;

/** The least gap between a menu and the window's edge, in pixels. */
const MARGIN = 8;

/** A button that opens a menu. It takes whatever a `Button` does. */
export function Menu({ items, ...button }: ButtonProps & { items: MenuItem[] }) {
  const id = useUniqueId();
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const opener = () => document.getElementById(`${id}-opener`);
  const close = () => {
    menu.current?.hidePopover();
    opener()?.focus();
  };

  useLayoutEffect(() => {
    const [list, anchor] = [menu.current, opener()];
    if (!isOpen || !list || !anchor) return;
    placeBeside(list, anchor.getBoundingClientRect());
    list.querySelector<HTMLElement>('button:enabled')?.focus();
  }, [isOpen]);

  function onKeyDown(event: KeyboardEvent) {
    // A toolbar round the button has its own use for the arrows.
    event.stopPropagation();
    if (event.key === 'Tab') return close();
    const all = [...(menu.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    const next = itemAfterKey(all, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  return (
    <>
      <Button
        {...button}
        id={`${id}-opener`}
        popovertarget={id}
        aria-haspopup="menu"
        aria-expanded={isOpen}
      />
      <div
        ref={menu}
        id={id}
        class="menu"
        popover="auto"
        role="menu"
        aria-labelledby={`${id}-opener`}
        onToggle={({ newState }) => setOpen(newState === 'open')}
        onKeyDown={onKeyDown}
      >
        {isOpen && items.map((item) => item && <Item item={item} close={close} />)}
      </div>
    </>
  );
}

function Item({ item, close }: { item: Exclude<MenuItem, false>; close: () => void }) {
  if (item === 'rule') return <hr />;
  if ('heading' in item) return <p role="presentation">{item.heading}</p>;
  const Icon = item.checked ? Check : item.icon;
  return (
    <button
      type="button"
      role={item.checked === undefined ? 'menuitem' : 'menuitemradio'}
      aria-checked={item.checked}
      tabIndex={-1}
      disabled={item.disabled}
      onClick={() => {
        close();
        item.run();
      }}
    >
      {Icon && <Icon aria-hidden />}
      <span>
        {item.label}
        {item.hint && <small>{item.hint}</small>}
      </span>
      {item.keys && <kbd>{item.keys}</kbd>}
    </button>
  );
}

function itemAfterKey(items: HTMLElement[], key: string): HTMLElement | undefined {
  const at = items.indexOf(document.activeElement as HTMLElement);
  const index = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[key];
  if (index !== undefined) return items.at(index);
  if (!/^\S$/.test(key)) return undefined;
  return [...items.slice(at + 1), ...items].find(({ textContent }) =>
    textContent.toLowerCase().startsWith(key.toLowerCase()),
  );
}

/** Below the button, or above it where there is more room and the menu needs it. */
function placeBeside(menu: HTMLElement, button: DOMRect): void {
  const [above, below] = [button.top - 2 * MARGIN, innerHeight - button.bottom - 2 * MARGIN];
  const isAbove = menu.scrollHeight > below && above > below;
  menu.style.maxHeight = `${isAbove ? above : below}px`;
  const top = isAbove ? button.top - menu.offsetHeight - MARGIN / 2 : button.bottom + MARGIN / 2;
  const left = Math.max(MARGIN, Math.min(button.left, innerWidth - menu.offsetWidth - MARGIN));
  Object.assign(menu.style, { top: `${top}px`, left: `${left}px` });
}
