import type * as hast from 'hast';
import type { Paragraph, Parent, Root, RootContent } from 'mdast';
import { eachElement, walk } from '../../../../model/walk.ts';

const mark = /^(?:[Tt]able)?:[ \t]+/;
const className = 'caption-of-next';

const isTable = (node?: RootContent) => node?.type === 'table' || node?.data?.hName === 'table';

export function isCaption(node: RootContent): boolean {
  const [first] = node.type === 'paragraph' ? node.children : [];
  return first?.type === 'text' && mark.test(first.value);
}

/** Finds `: Caption` and `Table: Caption` above or below a table, and puts each just above its own. */
export function remarkCaptions() {
  return (tree: Root) => {
    const found: { node: Paragraph; parent: Parent; index: number; sides: boolean[] }[] = [];
    walk(tree, (node, index, parent) => {
      if (node.type !== 'paragraph' || !isCaption(node)) return;
      const sides = [index - 1, index + 1].map((at) => isTable(parent.children[at]));
      if (sides.includes(true)) found.push({ node, parent, index, sides });
    });
    // Between two tables, a caption follows the chapter's habit.
    const habit = found.reduce((sum, { sides: [up, down] }) => sum + Number(down) - Number(up), 0);

    const captioned = new Set<RootContent>();
    const pairs = found.flatMap(({ node, parent, index }) => {
      const at = (habit > 0 ? [index + 1, index - 1] : [index - 1, index + 1]).find((each) => {
        const table = parent.children[each];
        return table && isTable(table) && !captioned.has(table) && captioned.add(table);
      });
      return at === undefined ? [] : [{ node, parent, index, at }];
    });
    for (const { node, parent, index, at } of pairs) {
      const [first] = node.children;
      if (first?.type === 'text') first.value = first.value.replace(mark, '');
      node.data = { hProperties: { className: [className] } };
      if (at < index) parent.children.splice(index, 0, ...parent.children.splice(at, 1));
    }
  };
}

/** Markdown's table has no place for a caption, so it goes in once the table is HTML. */
export function rehypeCaptions() {
  return (tree: hast.Root) => {
    eachElement(tree, (node, index, parent) => {
      if (node.tagName !== 'p' || !String(node.properties.className).includes(className)) return;
      const table = parent.children
        .slice(index + 1, index + 3)
        .find((next) => next.type === 'element');
      if (table?.tagName !== 'table') return;
      if (node.properties.id) table.properties.id ??= node.properties.id;
      table.children.unshift({ ...node, tagName: 'caption', properties: {} });
      parent.children.splice(index, 1);
      return index;
    });
  };
}
