import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** `Mod+Shift+K` as this computer's keyboard spells it. */
export const keysAsShown = (keys: string): string =>
  isMac
    ? keys.replace('Mod+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧')
    : keys.replace('Mod', 'Ctrl');

/** The name, tooltip and shortcut of a button that shows only its icon. */
export const withKeys = (label: string, keys: string) => ({
  label,
  title: `${label} (${keysAsShown(keys)})`,
  'aria-keyshortcuts': keys.replace('Mod', isMac ? 'Meta' : 'Control'),
});

/** A row of buttons that is one stop for Tab. The arrows go along it. */
export function Tools({
  label,
  class: name,
  children,
}: {
  label: string;
  class: string;
  children: ComponentChildren;
}) {
  const bar = useRef<HTMLDivElement>(null);
  const stop = useRef<HTMLElement>(undefined);
  const all = () => [...(bar.current?.querySelectorAll<HTMLElement>(':scope > button') ?? [])];
  const usable = () =>
    all().filter((button) => button.matches(':enabled') && button.checkVisibility());

  function rove(to: HTMLElement | undefined) {
    const enabled = all().filter((button) => button.matches(':enabled'));
    stop.current = enabled.find((button) => button === to) ?? enabled[0];
    for (const button of all()) button.tabIndex = button === stop.current ? 0 : -1;
  }
  useLayoutEffect(() => rove(stop.current));

  function onKeyDown(event: KeyboardEvent) {
    const buttons = usable();
    const at = buttons.indexOf(event.target as HTMLElement);
    const index = { ArrowRight: (at + 1) % buttons.length, ArrowLeft: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (index === undefined || at < 0) return;
    event.preventDefault();
    rove(buttons.at(index));
    stop.current?.focus();
  }

  return (
    <div ref={bar} class={name} role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}
