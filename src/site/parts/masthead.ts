import type { Element } from 'hast';
import { h } from 'hastscript';
import { icon, type IconName } from '../../blocks/parts/icon.ts';
import type { Context } from '../../model/context.ts';

const labelled = (name: IconName, label: string) => [icon(name), h('span', label)];

export function masthead({ book, published }: Context): Element {
  const { words } = book.settings;
  return h(
    'header.masthead',
    h(
      'button.icon-button.masthead-menu',
      { popovertarget: 'rollfold-contents', ariaLabel: words.contents },
      icon('menu'),
    ),
    h('a.masthead-title', { href: 'index.html' }, h('span', book.title)),
    published
      ? h(
          'button#rollfold-find.icon-button.needs-js',
          { ariaKeyShortcuts: '/ Control+K Meta+K' },
          labelled('search', words.search),
        )
      : [],
    book.tables.length > 0
      ? h('a.icon-button', { href: 'referee-screen.html' }, labelled('screen', words.refereeScreen))
      : [],
    h(
      'button.icon-button.needs-js',
      { popovertarget: 'rollfold-log' },
      labelled('die', words.rollLog),
    ),
  );
}
