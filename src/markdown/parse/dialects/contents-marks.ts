import type { Root } from 'mdast';
import { walk } from '../../../model/walk.ts';
import { type Dialect, type DialectIf, oneLine } from './reader/dialect.ts';
import { leaf, touches } from './reader/nodes.ts';

const kramdownMark = /^\{:\s*toc\s*\}$/i;

/** What asks for a list of the chapter's sections: `[TOC]`, `[[_TOC_]]` and kramdown's `{:toc}`. */
export const contentsMarks: DialectIf = (source, format) =>
  format === 'md' && /toc/i.test(source) ? marks : undefined;

const marks: Dialect = {
  blocks: [
    oneLine(/^(\[toc\]|\[\[_?toc_?\]\])$/i, () => [leaf('contents')]),
    oneLine(kramdownMark, () => [{ ...leaf('contents'), data: { replacesItem: true } }]),
  ],
  shape: dropMarkedItems,
};

declare module 'mdast' {
  interface Data {
    replacesItem?: true;
  }
}

/** kramdown throws away the list item that carries its mark. */
function dropMarkedItems(tree: Root): void {
  walk(tree, (node, index, parent) => {
    const after = parent.children[index + 1];
    if (node.type === 'html' && after?.data?.replacesItem) {
      node.value = node.value.replace(/\n *([-*]|1\.) .*$/, '');
    }
    if (node.type !== 'list') return;
    const inside = node.children.at(-1)?.children.at(-1);
    if (inside?.data?.replacesItem) parent.children.splice(index + 1, 0, inside);
    else if (!after?.data?.replacesItem || !touches(inside, after)) return;
    node.children.pop();
    if (node.children.length === 0) parent.children.splice(index, 1);
    return index + 1;
  });
}
