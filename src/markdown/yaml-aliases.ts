import { type Alias, type Document, isAlias, isCollection, isPair, type Node, visit } from 'yaml';

/** Far above one credit for every picture, and far below what a few nested aliases can reach. */
export const MOST_REPEATED = 50_000;

/**
 * Puts each alias's value in its place, or else gives the one at fault: `*Bold*`, say, which names
 * nothing. The library's own limit counts uses, and throws at the hundredth of a single word.
 */
export function expandAliases(
  document: Document,
): { offset: number; runsAway: boolean } | undefined {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node>();
  const sizes = new Map<unknown, number>();
  const sizeOf = (node: unknown): number => {
    if (isAlias(node)) return sizeOf(targets.get(node));
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isCollection(node)) return 1;
    if (!sizes.has(node)) {
      // What holds itself has no end.
      sizes.set(node, Infinity);
      sizes.set(
        node,
        node.items.reduce((sum: number, item) => sum + sizeOf(item), 1),
      );
    }
    return sizes.get(node) ?? 0;
  };

  let repeated = 0;
  let fault: ReturnType<typeof expandAliases>;
  visit(document, {
    Value(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
    },
    Alias(_, alias) {
      const target = anchors.get(alias.source);
      if (target) targets.set(alias, target);
      if (target && (repeated += sizeOf(target)) <= MOST_REPEATED) return;
      fault = { offset: alias.range?.[0] ?? 0, runsAway: target !== undefined };
      return visit.BREAK;
    },
  });
  if (!fault && targets.size > 0) visit(document, { Alias: (_, alias) => targets.get(alias) });
  return fault;
}
