import type { Root } from 'hast';
import { h } from 'hastscript';
import type { Context } from '../../model/context.ts';
import { withCurledQuotes } from '../../render/page-tables.ts';
import { layout } from '../layout.ts';
import { button, textBox } from '../parts/controls.ts';
import { rollerData } from '../parts/roller-data.ts';
import { screenCard } from '../parts/screen-card.ts';

export function refereeScreenPage(context: Context): Root {
  const { book } = context;
  const { words } = book.settings;
  const tables = book.tables.map((table) => withCurledQuotes(book, table));
  const sections = book.chapters.flatMap((chapter) => {
    const cards = tables
      .filter((table) => table.chapter === chapter.slug)
      .map((table) => screenCard(table, chapter, context));
    if (cards.length === 0) return [];
    return h('section.screen-chapter', h('h2', chapter.title), h('.screen-cards', cards));
  });
  const pinned = h(
    'section.screen-pinned',
    { hidden: true },
    h(
      '.heading',
      h('h2', words.pinned),
      h('button.button.primary.roll-all', { type: 'button' }, words.rollPinned),
      button('print', words.printPinned),
    ),
    h('.screen-cards'),
  );
  return layout(
    { name: 'referee-screen', title: words.refereeScreen, description: words.screenIntro },
    context,
    h(
      'rollfold-screen.screen',
      h('h1', words.refereeScreen),
      h('p.screen-intro', tables.length > 0 ? words.screenIntro : words.noTables),
      h('p.screen-filter.needs-js', textBox(words.filterTables, { type: 'search' }), h('output')),
      pinned,
      h('.screen-cards', sections),
    ),
    rollerData(
      tables.map(({ id }) => id),
      book,
    ),
  );
}
