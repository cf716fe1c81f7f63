import type { Element } from 'hast';
import { h } from 'hastscript';
import { blockNode } from '../../blocks/block.ts';
import { icon } from '../../blocks/parts/icon.ts';
import { tableCopy } from '../../blocks/parts/table-copy.ts';
import type { BookTable, Chapter } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { renderTree } from '../../render/render.ts';
import { fill } from '../../words/fill.ts';
import { frameTables } from '../table-frames.ts';

export function screenCard(table: BookTable, chapter: Chapter, context: Context): Element {
  const { words } = context.book.settings;
  const rows = table.generator
    ? table.title
    : fill(words.tableRows, { count: table.rows.length, table: table.title });
  const summary = h(
    'summary',
    { title: rows, ariaLabel: rows },
    table.generator ? '' : `${table.rows.length} `,
    icon('down'),
  );
  const roller = blockNode('Roller', { table: table.id }, [
    h('details', summary, tableCopy(table, 'web')),
  ]);
  const tree = renderTree(h(null, roller), context);
  frameTables(tree);

  const ariaLabel = fill(words.pinTable, { table: table.title });
  return h(
    '.screen-card',
    { dataId: table.id },
    h(
      '.screen-card-head',
      h('h3', h('a', { href: `${chapter.slug}.html#${table.anchor}` }, table.title)),
      table.generator ? [] : h('span.screen-dice', table.diceLabel ?? table.dice),
      chapter.title === table.title ? [] : h('small', chapter.title),
      h(
        'button.icon-button.needs-js',
        { type: 'button', name: 'pin', ariaPressed: 'false', ariaLabel },
        icon('pin'),
      ),
    ),
    tree,
  );
}
