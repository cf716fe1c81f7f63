import type { Element } from 'hast';
import type { BookTable, Medium } from '../../model/book.ts';
import { eachElement } from '../../model/walk.ts';

/** A table's markup, fit to show away from its own place: its ids, lines and footnotes stay at home. */
export function tableCopy(table: BookTable, medium: Medium): Element[] {
  const nodes = structuredClone(table.nodes);
  eachElement({ type: 'root', children: nodes }, ({ properties }) => {
    delete properties.id;
    delete properties.dataLine;
    delete properties.ariaDescribedBy;
    const { href } = properties;
    if (medium === 'web' && typeof href === 'string' && href.startsWith('#')) {
      properties.href = `${table.chapter}.html${href}`;
    }
  });
  return nodes;
}
