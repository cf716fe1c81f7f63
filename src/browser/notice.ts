import { element, one } from './dom.ts';
import { say } from './say.ts';

const FADE_MS = 2500;

let fading: number | undefined;

/** Speaks to screen readers only. */
export function announce(text: string): void {
  // A new node is spoken even where its text is the same as the last one's.
  one('#rollfold-announcer').replaceChildren(element('p', {}, text));
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'button', onclick }, label);
}

/** Shows a message until the reader closes it. */
export function notify(text: string, ...controls: HTMLElement[]): void {
  const notice = one('#rollfold-notice');
  const close = () => notice.hidePopover();
  clearTimeout(fading);
  const buttons: HTMLElement[] = controls.filter((control) => control.matches('button'));
  for (const each of buttons) each.addEventListener('click', close);
  notice.replaceChildren(
    element('p', {}, text),
    ...controls.filter((control) => !buttons.includes(control)),
    element('div', { className: 'notice-buttons' }, ...buttons, button(say('close'), close)),
  );
  // Shown afresh, it rises above whatever has opened since.
  close();
  notice.showPopover();
  announce(text);
}

/** Closes the notice, if it is still the one that holds `control`. */
export function withdraw(control?: HTMLElement): void {
  control?.closest<HTMLElement>('[popover]')?.hidePopover();
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(say('copied'));
    fading = window.setTimeout(() => one('#rollfold-notice').hidePopover(), FADE_MS);
  } catch {
    // Frames, as on itch.io, and plain http have no clipboard.
    const box = element('textarea', { value: text, readOnly: true, ariaLabel: say('copy') });
    notify(say('copyRefused'), box);
    box.select();
  }
}
