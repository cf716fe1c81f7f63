import type { Element, Nodes } from 'hast';
import type { Medium } from './book.ts';

const named = (ancestors: readonly Nodes[], ...names: string[]): Element[] =>
  ancestors.filter(
    (node): node is Element => node.type === 'element' && names.includes(node.tagName),
  );

/** The ids in `<Edition id="a b">`. */
export const editionIds = (element: Element): string[] =>
  String(element.properties.id ?? '').match(/[^\s,]+/g) ?? [];

/** The editions that show a node with these ancestors; undefined for all. */
export function editionsOf(ancestors: readonly Nodes[]): string[] | undefined {
  const [outer, ...inner] = named(ancestors, 'Edition').map(editionIds);
  return outer?.filter((id) => inner.every((ids) => ids.includes(id)));
}

/** The one medium that shows a node with these ancestors; undefined for both. */
export function mediumOf(ancestors: readonly Nodes[]): Medium | undefined {
  const [outer] = named(ancestors, 'WebOnly', 'PrintOnly');
  return outer && (outer.tagName === 'WebOnly' ? 'web' : 'print');
}
