import type { Root, RootContent } from 'mdast';
import { walk } from '../../model/walk.ts';
import { type Dialect, oneLine } from './reader/dialect.ts';

const contents = (): RootContent => ({ type: 'leafDirective', name: 'contents', children: [] });
const kramdownMark = /^\{:\s*toc\s*\}$/i;

/** What asks for a list of the chapter's sections: `[TOC]`, `[[_TOC_]]` and kramdown's `{:toc}`. */
export const contentsMarks: Dialect = {
  claims: (source, format) => format === 'md' && /toc/i.test(source),
  blocks: [
    oneLine(/^(\[toc\]|\[\[_?toc_?\]\])$/i, () => [contents()]),
    oneLine(kramdownMark, () => [{ ...contents(), data: { replacesItem: true } }]),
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
    else if (!after?.data?.replacesItem) return;
    else if (after.position?.start.line !== (inside?.position?.end.line ?? 0) + 1) return;
    node.children.pop();
    if (node.children.length === 0) parent.children.splice(index, 1);
    return index + 1;
  });
}
