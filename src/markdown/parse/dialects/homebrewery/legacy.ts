import type { Root, RootContent } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import type { Reader } from '../reader/dialect.ts';
import { stacked, tag, touches } from '../reader/nodes.ts';

const isRule = (node?: RootContent) => node?.type === 'thematicBreak';

/**
 * The older renderer's habits: a rule over a quote is a monster, and two a wide one; a quote with a
 * small heading is a note; a rule over a list only hides its bullets; an empty code block ends a
 * column.
 */
export function readLegacy(tree: Root, reader: Reader): void {
  walk(tree, (node, index, parent) => {
    const { children } = parent;
    if (node.type === 'code' && !node.lang && !node.value.trim()) {
      children.splice(
        index,
        1,
        ...reader.blocks('\\column', (node.position?.start.line ?? 1) - reader.line),
      );
      return index;
    }
    const next = children[index + 1];
    if (isRule(node) && next?.type === 'list' && touches(node, next)) {
      children.splice(index, 2, asLines(next));
      return index;
    }
    if (node.type !== 'blockquote') return;
    const [first] = node.children;
    if (first?.type !== 'heading') return;
    const rules = isRule(children[index - 1]) ? 1 + Number(isRule(children[index - 2])) : 0;
    const isMonster = rules > 0 && first.depth < 4;
    if (!isMonster && first.depth !== 5) return;
    const className = isMonster ? ['monster', ...(rules > 1 ? ['wide'] : [])] : ['note'];
    const content = isMonster ? node.children.map(asLines) : node.children;
    const start = isMonster ? index - rules : index;
    children.splice(start, index - start + 1, {
      ...tag('div', content, { className }),
      position: node.position,
    });
    return start;
  });
}

/** A monster's or a spell's numbers are a list only to get a line each. */
function asLines(node: RootContent): RootContent {
  if (node.type !== 'list' || node.ordered) return node;
  const lines = node.children.flatMap((item) => item.children);
  if (!lines.every((line) => line.type === 'paragraph' && line.children[0]?.type === 'strong'))
    return node;
  const words = lines.map((line) => (line.type === 'paragraph' ? line.children : []));
  return { ...stacked(words), position: node.position };
}
