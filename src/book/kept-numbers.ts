import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { findAll, readRows } from '../blocks/parts/elements.ts';
import { eachElement, SKIP } from '../model/walk.ts';

/** True of a deck that is numbered 1, 2, 3 under one die, and so can lose a card and be numbered afresh. */
export function countsItsCards(node: Element): boolean {
  if (node.tagName !== 'Cards') return false;
  const { heads, rows } = readRows(node.children);
  const isCounted = rows.every(
    ({ cells: [key] }, at) => key && toString(key).trim() === `${at + 1}`,
  );
  return isCounted && /^1?d\d+$/i.test(heads[0] ? toString(heads[0]).trim() : '');
}

/** Does the `cutting`, after which a list's items have the numbers that they had, and a deck no gap. */
export function keepingNumbers<T>(tree: Root, cutting: () => T): T {
  const itemsOf = (list: Element) => findAll(list.children, /^li$/);
  const lists: { list: Element; numbers: Map<Element, number> }[] = [];
  const decks: Element[] = [];
  eachElement(tree, (node) => {
    if ('dataFootnotes' in node.properties) return SKIP;
    if (countsItsCards(node)) decks.push(node);
    if (node.tagName === 'ol') lists.push({ list: node, numbers: numbersOf(node) });
    return;
  });
  const result = cutting();

  for (const { list, numbers } of lists) {
    if (itemsOf(list).length === numbers.size) continue;
    const now = numbersOf(list);
    for (const item of itemsOf(list))
      if (now.get(item) !== numbers.get(item)) item.properties.value = String(numbers.get(item));
  }
  for (const deck of decks) {
    const {
      heads: [die],
      rows,
    } = readRows(deck.children);
    const write = (cell: Element | undefined, value: string) =>
      cell && (cell.children = [{ type: 'text', value }]);
    if (countsItsCards(deck) && die && toString(die).endsWith(`d${rows.length}`)) continue;
    write(die, `d${rows.length}`);
    rows.forEach(({ cells: [key] }, at) => write(key, `${at + 1}`));
  }
  return result;
}

/** The number that each item of a numbered list shows. */
export function numbersOf({
  properties: { start, reversed },
  children,
}: Element): Map<Element, number> {
  const items = findAll(children, /^li$/);
  const step = reversed ? -1 : 1;
  let number = Number(start ?? (reversed ? items.length : 1)) - step;
  return new Map(
    items.map((item) => [item, (number = Number(item.properties.value ?? number + step))]),
  );
}
