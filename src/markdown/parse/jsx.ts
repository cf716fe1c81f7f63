import type { Element, Root, RootContent } from 'hast';
import { h } from 'hastscript';
import { htmlTagNames } from 'html-tag-names';
import type { Root as MdastRoot } from 'mdast';
import type {} from 'mdast-util-mdx';
import type { VFile } from 'vfile';
import { BLOCKS, isWordBlock } from '../../blocks/index.ts';
import type { Props } from './stand-ins.ts';
import { didYouMean, nearest, refuse } from '../report.ts';
import { SKIP, walk } from '../../model/walk.ts';
import { declaredNames } from '../code/names.ts';

type Jsx = Extract<RootContent, { type: `mdxJsx${string}` }>;

export const mdxNodeTypes = [
  'mdxjsEsm',
  'mdxFlowExpression',
  'mdxTextExpression',
  'mdxJsxFlowElement',
  'mdxJsxTextElement',
] as const;

const phrasing = /^(a|abbr|b|code|em|i|kbd|mark|small|span|strong|sub|sup)$/;
const isPhrasing = (name: string) => phrasing.test(name) || isWordBlock(name);
const html = new Set(htmlTagNames.filter((name) => !/^(math|script|style|svg)$/.test(name)));

/** A line such as `<tr><td>1</td></tr>` parses as a paragraph, which it isn't. */
export function remarkUnwrapJsx() {
  return (tree: MdastRoot) => {
    walk(tree, (node, index, parent) => {
      if (node.type !== 'paragraph') return;
      const content = node.children.filter((child) => child.type !== 'text' || child.value.trim());
      const onlyBlocks = content.every(
        (child) =>
          child.type === 'mdxTextExpression' ||
          (child.type === 'mdxJsxTextElement' && !isPhrasing(child.name ?? '')),
      );
      if (!onlyBlocks) return;
      parent.children.splice(index, 1, ...(content as typeof parent.children));
      return index;
    });
  };
}

/** Makes plain elements of the JSX that needs no running, so that later steps can read it. */
export function rehypeLiteralJsx() {
  return (tree: Root, file: VFile) => {
    const declared = new Set(declaredNames(tree));
    walk(tree, (node, index, parent) => {
      if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
      const { name, children, position } = node;
      if (!name) return;
      if (name === 'svg') return SKIP;
      const [head = name] = name.split('.');
      if (declared.has(head) && !html.has(name)) return;

      if (/^[A-Z]/.test(name) && !BLOCKS.has(name) && head !== 'Fragment') {
        const instead = nearest(name, [...BLOCKS.keys(), ...declared]);
        const hint = didYouMean(instead) || ' Import it at the top.';
        const reason = `\`<${name}>\` is neither built in nor imported.${hint}`;
        refuse(file, 'component-unknown', node, reason, {
          subject: `<${name}>`,
          at: name,
          // A closing tag would have to change too.
          instead: node.children.length === 0 ? instead : undefined,
        });
        return;
      }
      const props = literalProps(node);
      if (!props || !(BLOCKS.has(name) || html.has(name))) return;
      const properties = BLOCKS.has(name) ? props : h(name, props).properties;
      const element: Element = { type: 'element', tagName: name, properties, children, position };
      parent.children[index] = element;
      return index;
    });
  };
}

function literalProps(node: Jsx): Props | undefined {
  const props: Props = {};
  for (const attribute of node.attributes) {
    if (attribute.type !== 'mdxJsxAttribute' || attribute.name.includes(':')) return;
    const { name, value } = attribute;
    // `constructor` and its like trip the libraries that read a tree.
    if (name in Object.prototype) continue;
    if (typeof value === 'string' || !value) {
      props[name] = value ?? true;
      continue;
    }
    const [statement] = value.data?.estree?.body ?? [];
    if (statement?.type !== 'ExpressionStatement' || statement.expression.type !== 'Literal')
      return;
    const literal = statement.expression.value;
    if (typeof literal === 'object' || typeof literal === 'bigint' || literal === undefined) return;
    props[name] = literal;
  }
  return props;
}
