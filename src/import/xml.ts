import type { Element, ElementContent, Root } from 'xast';
import { x } from 'xastscript';

type Parent = Root | Element | undefined;

export const run = (value: string): Element =>
  x('w:r', {}, x('w:t', { 'xml:space': 'preserve' }, value));

const elementsOf = (parent: Parent) =>
  (parent?.children ?? []).filter((node): node is Element => node.type === 'element');

export const childrenNamed = (parent: Parent, name: string): Element[] =>
  elementsOf(parent).filter((node) => node.name === name);

/** The element at the end of a path of children's names. */
export const at = (parent: Parent, ...names: string[]): Element | undefined =>
  names.reduce<Parent>((node, name) => childrenNamed(node, name)[0], parent) as Element | undefined;

export const valueAt = (parent: Parent, ...names: string[]): string | undefined =>
  at(parent, ...names)?.attributes['w:val'] ?? undefined;

/** Whether a switch such as `<w:b/>` is there and on. */
export const isOn = (parent: Parent, ...names: string[]): boolean =>
  at(parent, ...names) !== undefined && !/^(0|false)$/.test(valueAt(parent, ...names) ?? '');

/** The outermost descendants of that name. */
export const all = (parent: Parent, name: string): Element[] =>
  elementsOf(parent).flatMap((node) => (node.name === name ? node : all(node, name)));

export const textOf = (parent: Parent): string =>
  (parent?.children ?? [])
    .map((node) =>
      node.type === 'element' ? textOf(node) : node.type === 'text' ? node.value : '',
    )
    .join('');

/** The words that a reader sees, without the codes of fields. */
export const wordsOf = (parent: Parent, name = 'w:t'): string =>
  all(parent, name).map(textOf).join('').trim();

/** Replaces each descendant with what `change` gives, if anything, innermost first. */
export function rewrite(
  parent: Root | Element,
  change: (node: Element) => ElementContent[] | undefined,
): void {
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    if (node.type !== 'element') return node;
    rewrite(node, change);
    return change(node) ?? node;
  });
}
