import GithubSlugger, { slug } from 'github-slugger';
import type { Element } from 'hast';
import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { isHeading } from '../model/elements.ts';
import { eachElement } from '../model/walk.ts';
import { type Chapter, wordsIn } from './chapters.ts';
import { type Note, quote } from './prepare.ts';

/** Points each link to a bookmark at its heading's id, or else at an anchor, in its own chapter. */
export function resolveBookmarks(chapters: Chapter[], notes: Element[], note: Note): void {
  const places = new Map<string, { name: string; id: string }>();
  for (const { name, tree } of chapters) {
    const slugger = new GithubSlugger();
    let heading: { node: Element; id: string } | undefined;
    eachElement(tree, (node, index, parent) => {
      if (isHeading(node)) heading = { node, id: slugger.slug(wordsIn(node).trim()) };
      const { id, href } = node.properties;
      if (node.tagName !== 'a' || href !== undefined) return;
      const own = heading?.node === parent ? heading.id : undefined;
      node.properties.id = slug(String(id)).replace(/^_+/, '');
      places.set(`#${String(id)}`, { name, id: own ?? node.properties.id });
      if (own === undefined) return;
      parent.children.splice(index, 1);
      return index;
    });
  }
  const trees = [...chapters, { name: '', tree: h('div', notes) }];
  for (const { name, tree } of trees) {
    for (const link of selectAll('a[href^="#"]:not([id])', tree)) {
      const place = places.get(String(link.properties.href));
      if (place) link.properties.href = `${place.name === name ? '' : place.name}#${place.id}`;
      else if (!/^#(footnote|endnote|comment)-ref-/.test(String(link.properties.href))) {
        note(`The link ${quote(toString(link))} leads to no bookmark, so it is now plain text.`);
        link.tagName = 'span';
      }
    }
  }
}
