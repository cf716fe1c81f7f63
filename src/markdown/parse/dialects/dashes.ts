import type { Root } from 'mdast';
import { walk } from '../../../model/walk.ts';

/** Not in a longer run, a comment's mark, or the braces that give an id or a class. */
const HYPHENS = /(?<!-|<!)---?(?![->]|[^\s{}]{0,80}\})/g;

/** Homebrewery and Pandoc set two hyphens as an en dash and three as an em dash, except in an address. */
export function remarkDashes() {
  return (tree: Root) => {
    walk(tree, (node, _, parent) => {
      if (node.type !== 'text' || ('url' in parent && String(parent.url).endsWith(node.value)))
        return;
      node.value = node.value.replace(HYPHENS, ({ length }) => (length > 2 ? '—' : '–'));
    });
  };
}
