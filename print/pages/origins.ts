import { variantOf } from './flow.ts';
import type { Point } from './break/overflow.ts';
import { marksOf } from './marks.ts';

const sources = new WeakMap<Node, HTMLElement>();
const variants = new WeakMap<Node, HTMLElement>();

/** Notes the block of the flow that a block on a page was copied from. */
export function recordSource(copy: HTMLElement, block: HTMLElement): void {
  sources.set(copy, block);
}

export const sourceOf = (copy: Node): HTMLElement | undefined => sources.get(copy);

/** The block on a page that holds `node`. */
export function blockAround(node: Node): HTMLElement {
  if (sources.has(node)) return node as HTMLElement;
  if (!node.parentNode) throw new Error(`A ${node.nodeName} on the page is in no block.`);
  return blockAround(node.parentNode);
}

/**
 * The counterpart of a node on a page, in a whole copy of its block that is this page's to change:
 * the page may hold only the block's beginning. It is found by its place in the tree. A search for
 * the same words is how Paged.js comes to print a repeated phrase twice, or not at all.
 */
export function originOf<T extends Node>(copy: T): T {
  const source = sources.get(copy);
  if (source) {
    const variant = variants.get(copy) ?? variantOf(source);
    variants.set(copy, variant);
    return variant as Node as T;
  }
  const parent: Node | null = copy.parentNode;
  const origin =
    parent && originOf(parent).childNodes[[...parent.childNodes].indexOf(copy as never)];
  if (!origin) throw new Error(`A ${copy.nodeName} on the page was not copied from the flow.`);
  return origin as Node as T;
}

export const inSource = ({ node, offset }: Point): Point => ({ node: originOf(node), offset });

export const copyOf = <T extends Node>(source: T): T => source.cloneNode(true) as T;

export const shellOf = <T extends Element>(element: T): T => {
  const shell = element.cloneNode(false) as T;
  shell.removeAttribute('id');
  return shell;
};

/** Marks a header or cell that is printed again: it is no link's target, and calls no note. */
export function markRepeated<T extends HTMLElement>(element: T): T {
  marksOf(element).added = '';
  for (const part of [element, ...element.querySelectorAll('[id], [data-note]')]) {
    part.removeAttribute('id');
    part.removeAttribute('data-note');
  }
  return element;
}
