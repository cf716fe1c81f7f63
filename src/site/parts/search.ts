import type { Element } from 'hast';
import { h } from 'hastscript';
import { icon } from '../../blocks/parts/icon.ts';
import type { Words } from '../../model/settings/words.ts';
import { textBox } from './controls.ts';

export const search = (words: Words): Element =>
  h(
    'dialog#rollfold-search.search',
    { ariaLabel: words.search, closedby: 'any' },
    h(
      'form',
      { method: 'dialog', role: 'search' },
      icon('search'),
      textBox(words.search, { type: 'text', autocomplete: 'off', enterkeyhint: 'search' }),
      h('button.icon-button', { ariaLabel: words.close }, icon('close')),
    ),
    h('p', { role: 'status' }),
    h('ol'),
    h('button.button', { name: 'more', hidden: true }, words.moreResults),
  );
