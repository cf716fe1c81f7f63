import { hasFolios } from '../../src/model/format.ts';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Settings } from '../../src/model/settings/book.ts';
import { targetOf } from './anchors.ts';
import { eachElement, SKIP } from '../../src/model/walk.ts';

/**
 * The place of a page number, filled in after layout. `blank` is at least as wide as any number,
 * so filling it never makes a page longer.
 */
const pageNumber = (target: string, blank: string): Element =>
  h('span', { dataPageOf: target, dataAdded: '' }, blank);

/** A line of the contents or the index. */
export const entry = (target: string, title: Element['children'] | string, blank: string) =>
  h('a.entry', { href: `#${target}` }, h('span', title), pageNumber(target, blank));

/** Follows links within the book with “(p. 12)”, since paper can't be clicked. */
export function addReferences(chapter: Element, { print, words }: Settings, blank: string): void {
  if (print.references === 'none' || !hasFolios(print)) return;
  const [before, after] = words.pageReference.replaceAll(' ', '\u00a0').split('{page}');
  eachElement(chapter, (node, index, parent) => {
    if (/^(h\d|svg)$/.test(node.tagName)) return SKIP;
    const { properties } = node;
    const target = targetOf(node);
    if (!target || 'dataUnreferenced' in properties) return;
    if ('dataFootnoteRef' in properties || 'dataFootnoteBackref' in properties) return;
    if (print.references === 'tables' && !properties.dataTable) return;
    const text = [' ', before, pageNumber(target, blank), after];
    parent.children.splice(index + 1, 0, h('span.page-reference', { dataAdded: '' }, text));
  });
}
