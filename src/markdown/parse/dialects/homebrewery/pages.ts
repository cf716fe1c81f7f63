import type { ElementContent, Parents, Root } from 'hast';
import { isSpace } from '../../../../model/walk.ts';

/** Homebrewery reads each page alone, so a `<div>` that is left open ends with its page. */
export function closeAtPages(parent: Parents): void {
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    if (node.type !== 'element' || node.tagName !== 'div') return [node];
    closeAtPages(node);
    const end = node.children.findIndex(
      (child) => child.type === 'element' && child.tagName === 'PageBreak',
    );
    return end < 0 ? [node] : [node, ...node.children.splice(end)];
  });
}

/** Drops the breaks that would leave an empty page or column once the furniture is gone. */
export function trimBreaks(tree: Root): void {
  const nodes = (tree.children as ElementContent[]).filter((node) => !isSpace(node));
  const nameAt = (index: number) => {
    const node = nodes[index];
    return node && (node.type === 'element' ? node.tagName : node.type);
  };
  const start = nodes.findIndex((_, index) => !nameAt(index)?.endsWith('Break'));
  const end = nodes.findLastIndex((_, index) => !nameAt(index)?.endsWith('Break'));
  const idle = new Set<unknown>(
    nodes.filter(
      (_, index) =>
        nameAt(index)?.endsWith('Break') &&
        (index < start || index > end || nameAt(index + 1) === 'PageBreak'),
    ),
  );
  tree.children = tree.children.filter((node) => !idle.has(node));
}
