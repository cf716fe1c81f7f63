import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Words } from '../../model/settings/words.ts';
import { drawerHead, textBox } from './controls.ts';

const ID = 'rollfold-log';

export const log = (words: Words): Element =>
  h(
    'section.drawer.log',
    { id: ID, popover: true, ariaLabel: words.rollLog },
    drawerHead(ID, h('p.label', words.rollLog), words),
    h(
      'form',
      textBox(words.anyDice, {
        name: 'dice',
        required: true,
        autocomplete: 'off',
        spellcheck: 'false',
        enterkeyhint: 'go',
      }),
      h('button.button.primary', words.roll),
      h('output', { name: 'fault' }),
    ),
    h(
      '.log-dice',
      [4, 6, 8, 10, 12, 20, 100].map((sides) =>
        h('button.die', { value: `d${sides}` }, h('span', { dataSides: sides }, `d${sides}`)),
      ),
    ),
    h('ol', { tabindex: 0, ariaLabel: words.rollLog, dataEmpty: words.logEmpty }),
    h(
      '.log-foot',
      h('button.button', { name: 'export' }, words.exportLog),
      h('button.button', { name: 'clear' }, words.clearLog),
    ),
  );
