import type { Element, Nodes } from 'hast';

/** An element that has passed a test of its name. One that fails may still be an element. */
type Named = Element & { isNamed: true };

export const isNamed = (node: Nodes | undefined, name: RegExp): node is Named =>
  node?.type === 'element' && name.test(node.tagName);

export const isHeading = (node: Nodes | undefined): node is Named => isNamed(node, /^h[1-6]$/);

export const levelOf = (heading: Element): number => Number(heading.tagName[1]);

export const classesOf = ({ properties }: Element): string[] =>
  [properties.className ?? []].flat().map(String);

export const hasClass = (node: Nodes | undefined, name: string): boolean =>
  node?.type === 'element' && classesOf(node).includes(name);
