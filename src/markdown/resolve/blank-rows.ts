import type { ElementContent, Root } from 'hast';
import { BLOCKS } from '../../blocks/index.ts';
import { eachElement } from '../../model/walk.ts';

const isFillable = (node: ElementContent): boolean =>
  node.type === 'element' &&
  (node.tagName === 'Secret' ? isRow(node.children) : BLOCKS.get(node.tagName)?.fillable === true);
const isRow = (nodes: ElementContent[]) =>
  nodes.some(isFillable) && nodes.every((node) => isFillable(node) || isGap(node));
const isGap = (node: ElementContent) =>
  node.type === 'text' ? !node.value.trim() : node.type === 'element' && node.tagName === 'br';
const endsLine = (node: ElementContent) =>
  isGap(node) && (node.type !== 'text' || node.value.includes('\n'));

/** Makes a row of each line in a paragraph that holds nothing but fields, boxes and clocks. */
export function setBlankRows(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    const { tagName, children, properties } = node;
    if (tagName !== 'p' || !isRow(children)) return;
    const lines: ElementContent[][] = [[]];
    for (const child of children) {
      if (endsLine(child)) lines.push([]);
      else lines.at(-1)?.push(child);
    }
    const rows = lines
      .filter((line) => line.some(isFillable))
      .map((line, row) => ({
        ...node,
        properties: { ...(row === 0 && properties), className: ['blank-row'] },
        children: line,
      }));
    parent.children.splice(index, 1, ...rows);
    return index + rows.length;
  });
}
