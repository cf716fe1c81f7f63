import type { Root } from 'hast';
import { walk } from '../../model/walk.ts';

/** Each can load or open an address beyond a page's policy, or holds text that is not read as HTML. */
const ACTIVE =
  /^(base|embed|frame|frameset|iframe|link|meta|noembed|noframes|noscript|object|plaintext|portal|textarea|title|xmp)$/;

/** For a host that runs none of a book's code: the tags in an `.mdx` chapter that act like code become code. */
export function withActiveHtmlAsCode(tree: Root): Root {
  const copy = structuredClone(tree);
  walk(copy, (node, index, parent) => {
    if (node.type !== 'element' || !ACTIVE.test(node.tagName)) return undefined;
    const { tagName: name, children, position } = node;
    parent.children[index] = {
      type: 'mdxJsxTextElement',
      name,
      attributes: [],
      children,
      position,
    };
    return index;
  });
  return copy;
}
