import type { Element } from 'hast';
import { visit } from 'unist-util-visit';
import type { BookTable, Medium } from '../model/book.ts';

/** A table's markup, fit to show away from its own place: its ids and footnotes stay at home. */
export function borrowedNodes(table: BookTable, medium: Medium): Element[] {
  const nodes = structuredClone(table.nodes);
  visit({ type: 'root', children: nodes }, 'element', ({ properties }) => {
    delete properties.id;
    delete properties.ariaDescribedBy;
    const { href } = properties;
    if (medium === 'web' && typeof href === 'string' && href.startsWith('#')) {
      properties.href = `${table.chapter}.html${href}`;
    }
  });
  return nodes;
}
