import type { Element, Root } from 'hast';
import { eachElement, isSpace } from '../../model/walk.ts';
import { isBlank } from '../shapes/grid.ts';
import { childrenNamed, wordsOf } from '../text.ts';

const cellsOf = (row: Element | undefined) => (row ? childrenNamed(row, /^t[dh]$/) : []);
const isEmpty = (node: Element) => isBlank({ text: wordsOf(node), node });
const isRolled = ({ properties }: Element) => 'dataRow' in properties;

function isBold(cell: Element): boolean {
  const [only, ...more] = cell.children.filter((node) => !isSpace(node));
  if (!only || cell.tagName === 'th') return true;
  if (only.type !== 'element' || more.length > 0) return false;
  return /^(strong|b)$/.test(only.tagName) || isBold(only);
}

/**
 * Markdown has no table without a header, so authors leave it blank, and may write the real one
 * beneath. Gives each table the header that was meant, or none.
 */
export function setHeads(tree: Root): void {
  eachElement(tree, (table) => {
    if (table.tagName !== 'table') return;
    const [head] = childrenNamed(table, /^thead$/);
    if (head && !childrenNamed(head, /^tr$/).flatMap(cellsOf).every(isEmpty)) return;
    const [body] = childrenNamed(table, /^tbody$/);
    const [first, second] = body ? childrenNamed(body, /^tr$/) : [];
    if (!body || !first) return;
    table.children = table.children.filter((part) => part !== head);

    const [cells, below] = [cellsOf(first), cellsOf(second)];
    const standsOut = cells.every(isBold) && !below.every(isBold);
    const namesKeys = below.some(isRolled) && !cells.some(({ properties }) => properties.colSpan);
    const apart = !cells.some((cell) => isRolled(cell) || cell.properties.rowSpan);
    if (!(standsOut || namesKeys) || !apart || cells.every(isEmpty)) return;

    for (const cell of cells) cell.tagName = 'th';
    body.children = body.children.filter((row) => row !== first);
    const thead: Element = { type: 'element', tagName: 'thead', properties: {}, children: [first] };
    table.children.splice(table.children.indexOf(body), 0, thead);
  });
}
