import type { Element, ElementContent, Root, RootContent } from 'hast';
import { sanitize } from 'hast-util-sanitize';
import { h } from 'hastscript';
import { safeHtml } from '../markdown/parse/html.ts';

/** It must be seen in any theme and medium. */
const STYLE =
  'padding:0 .3em;border:1px dashed;border-radius:3px;font:.8em/1.5 ui-monospace,monospace;overflow-wrap:anywhere';

/** An `.mdx` chapter where no code may run: each piece of code is named, and all else is kept. */
export const withPlaceholders = (tree: Root): Root => ({
  type: 'root',
  children: tree.children.flatMap(replace),
});

function replace(node: RootContent): ElementContent[] {
  switch (node.type) {
    case 'text':
      return [node];
    case 'element':
      return [{ ...node, children: node.children.flatMap(replace) }];
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      // One with no statement is a comment.
      return node.data?.estree?.body.length === 0 ? [] : [placeholder(`{${node.value}}`, node)];
    case 'mdxJsxFlowElement':
    case 'mdxJsxTextElement':
      return tag(node);
    default:
      return [];
  }
}

/** Plain HTML is kept as far as a `.md` chapter would keep it. */
function tag(node: Extract<RootContent, { type: `mdxJsx${string}` }>): ElementContent[] {
  const { name, attributes } = node;
  const children = /^(script|style|svg|math)$/.test(name ?? '')
    ? []
    : node.children.flatMap(replace);
  if (!name) return children;
  if (!safeHtml.tagNames?.includes(name)) return [placeholder(`<${name}>`, node), ...children];
  const written = attributes.flatMap((each) =>
    each.type === 'mdxJsxAttribute' && typeof each.value === 'string'
      ? [[each.name, each.value] as const]
      : [],
  );
  // The tag is judged apart from its tree, where a cell would be refused for lack of its table.
  const shell = sanitize(h(name, Object.fromEntries(written)), { ...safeHtml, ancestors: {} });
  return [{ ...(shell as Element), children }];
}

function placeholder(code: string, { type, position }: RootContent): Element {
  const label = h('span.placeholder', { style: STYLE, translate: 'no' }, code);
  return type.includes('Flow') ? h('p', { dataLine: position?.start.line }, label) : label;
}
