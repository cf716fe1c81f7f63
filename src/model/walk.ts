import type * as hast from 'hast';
import type * as mdast from 'mdast';

/** Leaves out a node's children. A number also does, and says at which sibling to go on. */
export const SKIP = -1;

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most visitors return nothing
type Visitor<Node, Parent> = (node: Node, index: number, parent: Parent) => number | void;

/**
 * Visits a tree's descendants in order. `unist-util-visit` names a closure for every node, which
 * over our many small passes took a third of the time to load a large book.
 */
export function walk(tree: mdast.Root, visitor: Visitor<mdast.RootContent, mdast.Parent>): void;
export function walk(tree: hast.Parents, visitor: Visitor<hast.RootContent, hast.Parents>): void;
export function walk(tree: { children: object[] }, visitor: Visitor<never, never>): void {
  for (let index = 0; index < tree.children.length; index++) {
    const node = tree.children[index] ?? {};
    const next = visitor(node as never, index, tree as never);
    if (next === undefined && 'children' in node)
      walk(node as hast.Parents, visitor as Visitor<unknown, unknown>);
    else if (next !== undefined && next !== SKIP) index = next - 1;
  }
}

export function eachElement(
  tree: hast.Parents,
  visitor: Visitor<hast.Element, hast.Parents>,
): void {
  walk(tree, (node, index, parent) =>
    node.type === 'element' ? visitor(node, index, parent) : undefined,
  );
}

/** For a visitor that needs to know where an element stands. `ancestors` is reused between calls. */
export function eachElementWithin(
  tree: hast.Parents,
  visitor: (element: hast.Element, ancestors: readonly hast.Parents[]) => void,
  ancestors: hast.Parents[] = [],
): void {
  ancestors.push(tree);
  for (const node of tree.children) {
    if (node.type === 'element') visitor(node, ancestors);
    if ('children' in node) eachElementWithin(node, visitor, ancestors);
  }
  ancestors.pop();
}

/** True of text that is only white space, as between two blocks. */
export const isSpace = (node: hast.Nodes | undefined): boolean =>
  node?.type === 'text' && !node.value.trim();
