import type { Element, Properties } from 'hast';
import { h } from 'hastscript';
import { icon } from '../../blocks/parts/icon.ts';
import type { Words } from '../../model/settings/words.ts';

/** A button that submits no form. */
export const button = (name: string, label: string): Element =>
  h('button.button', { type: 'button', name }, label);

/** A box whose label is its placeholder, and which a phone leaves as typed. */
export const textBox = (label: string, properties: Properties): Element =>
  h('input', { ...properties, placeholder: label, ariaLabel: label, autocapitalize: 'off' });

export const drawerHead = (id: string, title: Element, words: Words): Element =>
  h(
    '.drawer-head',
    title,
    h(
      'button.icon-button',
      { popovertarget: id, popovertargetaction: 'hide', ariaLabel: words.close },
      icon('close'),
    ),
  );

/** Without a `<`, no text can close the element. */
export const pageData = (id: string, value: unknown): Element =>
  h('script', { type: 'application/json', id }, JSON.stringify(value).replaceAll('<', '\\u003c'));
