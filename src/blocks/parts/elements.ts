import type { Element, ElementContent, Parents } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { eachElement, SKIP } from '../../model/walk.ts';
import { isWordBlock } from '../block.ts';

const holding = (children: ElementContent[]): Parents => ({ type: 'root', children });

export const wordsIn = (nodes: ElementContent[]): string =>
  toString(holding(nodes)).replace(/\s+/g, ' ').trim();

const APART = /^(p|h\d|[uod]l|table|div|pre|hr|blockquote|details|figure|section|[A-Z].*)$/;

/** True of what can be part of a sentence. */
export function isWords(node: ElementContent): boolean {
  if (node.type !== 'element' || node.properties.inline === true) return true;
  if (node.tagName === 'Secret') return node.children.every(isWords);
  return !APART.test(node.tagName) || isWordBlock(node.tagName);
}

/** The outermost elements of that name, however deep. */
export function findAll(nodes: ElementContent[], name: RegExp): Element[] {
  const found: Element[] = [];
  eachElement(holding(nodes), (node) => {
    if (!name.test(node.tagName)) return;
    found.push(node);
    return SKIP;
  });
  return found;
}

export interface TableRow {
  row: Element;
  cells: Element[];
}

/** The rows of the tables among `nodes`, apart from those of column heads. */
export function readRows(nodes: ElementContent[]): { heads: Element[]; rows: TableRow[] } {
  const all = findAll(nodes, /^tr$/).map((row) => ({
    row,
    cells: findAll(row.children, /^t[dh]$/),
  }));
  const isHead = ({ cells }: TableRow) => cells.every(({ tagName }) => tagName === 'th');
  const isBlank = ({ cells }: TableRow) => cells.every(({ children }) => children.length === 0);
  return {
    heads: all.findLast(isHead)?.cells ?? [],
    rows: all.filter((row) => !isHead(row) && !isBlank(row)),
  };
}

/** What a block holds besides its tables. */
export const besideTables = (content: ElementContent[]): ElementContent[] =>
  content.flatMap((node): ElementContent | ElementContent[] => {
    if (node.type !== 'element' || findAll([node], /^table$/).length === 0) return node;
    if (/^(table|Roller)$/.test(node.tagName)) return [];
    const children = besideTables(node.children);
    return wordsIn(children) || node.properties.title ? { ...node, children } : [];
  });

/** A block that lacks what it draws from, as plain text under its title. */
export const undrawn = (
  { id, title }: { id?: string | undefined; title?: string | undefined },
  content: ElementContent[],
): Element => h('div', { id }, title ? h('p', h('b', title)) : [], content);

/** A copy to show a second time on a page, where its ids and footnote marks would be doubles. */
export function secondCopy(nodes: ElementContent[]): ElementContent[] {
  const copy = structuredClone(nodes);
  eachElement(holding(copy), ({ tagName, properties }) => {
    // A block that the loader names needs its id, to find what the reader saved.
    if (/^([a-z]|Aside|Roller|StatBlock|Term)/.test(tagName)) delete properties.id;
  });
  return copy;
}
