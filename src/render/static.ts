import type { Parents } from 'hast';
import { h } from 'hastscript';
import { classesOf } from '../model/elements.ts';
import { walk } from '../model/walk.ts';

const DROPPED = new Set(['script', 'template', 'base', 'meta', 'link']);
const EMBEDS = new Set(['iframe', 'video', 'audio', 'object', 'embed']);

/** Leaves a chapter as a reader without JavaScript would see it, with everything open and loaded. */
export function makeStatic(chapter: Parents): void {
  walk(chapter, (node, index, parent) => {
    if (node.type === 'comment' || (node.type === 'element' && DROPPED.has(node.tagName))) {
      parent.children.splice(index, 1);
      return index;
    }
    if (node.type !== 'element') return;
    const { tagName, properties } = node;
    if (EMBEDS.has(tagName)) {
      const href = String(properties.src ?? properties.data ?? '');
      parent.children[index] = h('a', { href }, String(properties.title ?? href));
      return index;
    }
    if (tagName === 'img') properties.loading = 'eager';
    if (tagName === 'noscript') node.tagName = 'span';
    // The rest of a `details` that is cut at a page's end would get the browser's own summary.
    if (tagName === 'details' || tagName === 'summary') {
      node.tagName = 'div';
      properties.className = [tagName, ...classesOf(node)];
    }
  });
}
