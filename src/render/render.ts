import type { Element, ElementContent, Root, RootContent } from 'hast';
import { BLOCKS } from '../blocks/index.ts';
import type { RenderContext } from '../model/context.ts';
import { readProps } from '../model/props.ts';

/** A chapter's tree as plain HTML for one edition and medium. The result is the caller's to change. */
export const renderTree = (tree: Root, context: RenderContext): Root => ({
  type: 'root',
  children: renderNodes(tree.children, context),
});

export function renderNodes(nodes: RootContent[], context: RenderContext): ElementContent[] {
  const rendered: ElementContent[] = [];
  for (const node of nodes.flatMap((each) => renderNode(each, context))) {
    const last = rendered.at(-1);
    // A block that leaves only its words must not part them from their neighbours.
    if (node.type === 'text' && last?.type === 'text') last.value += node.value;
    else rendered.push(node);
  }
  return rendered;
}

function renderNode(node: RootContent, context: RenderContext): ElementContent | ElementContent[] {
  if (node.type === 'text' || node.type === 'comment')
    return { type: node.type, value: node.value };
  if (node.type !== 'element') return [];

  // Source lines serve only the messages about printed pages, and previews.
  const { dataLine, ...properties } = node.properties;
  const line = (context.medium === 'print' || context.previewing) &&
    dataLine !== undefined && { dataLine };
  const block = BLOCKS.get(node.tagName);
  if (!block) {
    const element: Element = {
      type: 'element',
      tagName: node.tagName,
      properties: { ...properties, ...line },
      children: renderNodes(node.children, context),
    };
    if (node.content) element.content = renderTree(node.content, context);
    return element;
  }

  const { props } = readProps(block.props, properties);
  if (block.shows?.(props, context) === false) return [];
  // What a block has no place for follows it, so that one left open swallows nothing.
  const after = block.content === 'none' ? node.children : [];
  const result = renderNodes([block.render(props, node.children, context), after].flat(), context);
  for (const part of result) {
    if (part.type === 'element' && line) part.properties.dataLine ??= line.dataLine;
  }
  return result;
}
