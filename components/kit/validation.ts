import { element } from '../../src/browser/dom.ts';
import { fill } from '../../src/words/fill.ts';
import type { KitWords } from '../../src/words/kit.ts';

export type Control = HTMLInputElement | HTMLSelectElement;

/** Stops an action or a drawing that has read a field with a mistake in it. */
export class Mistake extends Error {
  readonly control: Control;

  constructor(control: Control, message: string) {
    super(message);
    this.control = control;
  }
}

export function mistakeIn(control: Control, words: KitWords): string | undefined {
  if (control instanceof HTMLSelectElement) return undefined;
  if (control.type !== 'number') {
    return control.required && !control.value.trim() ? words.toolRequired : undefined;
  }
  if (control.validity.valid) return undefined;
  const limit = (text: string) => Number(text).toLocaleString(document.documentElement.lang);
  const word = control.step === 'any' ? words.toolNumber : words.toolWholeNumber;
  return fill(word, { min: limit(control.min), max: limit(control.max) });
}

let messages = 0;

/** Puts a message beside a field or, given none, takes it away. */
export function flag(control: Control, message?: string): void {
  const field = control.closest('.field');
  const shown = field?.querySelector('.field-message');
  if (shown?.textContent === message) return;
  shown?.remove();
  control.removeAttribute('aria-invalid');
  control.removeAttribute('aria-describedby');
  if (!message) return;
  const id = `field-message-${++messages}`;
  field?.append(element('span', { id, className: 'field-message', role: 'alert' }, message));
  control.setAttribute('aria-invalid', 'true');
  control.setAttribute('aria-describedby', id);
}
