import type { Root } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import { paragraph, strong, text } from '../reader/nodes.ts';

/** A filter would set the title of `::: {.box title="Tides"}`. Without one, it opens the div in bold. */
export function remarkDivTitles() {
  return (tree: Root) => {
    walk(tree, (node) => {
      if (node.type !== 'containerDirective' || node.data?.hProperties?.dataComponent) return;
      const { title, name, caption } = node.attributes ?? {};
      const words = title ?? name ?? caption;
      if (words) node.children.unshift(paragraph(strong(text(words))));
    });
  };
}
