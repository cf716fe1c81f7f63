import type { Root } from 'hast';
import { h } from 'hastscript';
import type { Heading } from '../../model/book.ts';
import { eachElement } from '../../model/walk.ts';

export const contentsClass = 'chapter-contents';

/** Fills each `::contents` with links to the chapter's sections. */
export function fillContents(tree: Root, headings: Heading[]): void {
  eachElement(tree, (node) => {
    if (node.tagName !== 'ul' || String(node.properties.className) !== contentsClass) return;
    node.children = headings
      .filter(({ depth, editions, medium }) => depth === 2 && !editions && !medium)
      .map(({ id, text }) => h('li', h('a', { href: `#${id}` }, text)));
  });
}
