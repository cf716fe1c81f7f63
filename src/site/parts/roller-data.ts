import type { Element } from 'hast';
import { h } from 'hastscript';
import { MOST_DRAWS } from '../../engine/cast.ts';
import type { Book } from '../../model/book.ts';
import type { Words } from '../../model/settings/words.ts';
import { carriedTables, SHARED_TABLES } from '../../render/page-tables.ts';
import { button, pageData } from './controls.ts';

/** What a page's rollers need besides their own markup. `ids` are of the tables that it rolls. */
export function rollerData(ids: string[], book: Book): Element[] {
  if (ids.length === 0) return [];
  const { own, needsShared } = carriedTables(book, ids);
  return [
    pageData('rollfold-tables', own),
    ...(needsShared ? [h('script', { src: SHARED_TABLES })] : []),
    h('template#rollfold-options', options(book.settings.words)),
  ];
}

function options(words: Words): Element {
  const tick = (name: string, label: string) =>
    h('label.tick', h('input', { name, type: 'checkbox' }), label);
  const number = { type: 'number', step: 1 };
  return h(
    'form.roller-options',
    h(
      'p.roller-share',
      button('copy', words.copyResult),
      button('link', words.copyLink),
      button('row', words.showRow),
    ),
    h('p', h('label', words.whichTable, h('select', { name: 'table' }))),
    h(
      'p',
      h('label', words.ownRoll, h('input', { name: 'value', ...number, required: true })),
      h('button.button', words.lookUp),
    ),
    h(
      'p',
      h(
        'label',
        words.takeColumns,
        h(
          'select',
          { name: 'take' },
          h('option', { value: 'row' }, words.wholeRow),
          h('option', { value: 'columns' }, words.eachColumn),
        ),
      ),
    ),
    h(
      'p',
      h(
        'label',
        words.howMany,
        h('input', { name: 'times', ...number, min: 1, max: MOST_DRAWS, value: 1 }),
      ),
      button('roll', words.roll),
    ),
    h('p', tick('unique', words.noRepeats), tick('odds', words.showOdds)),
    h('p', h('output', { name: 'left' }), button('restore', words.resetDraws)),
  );
}
