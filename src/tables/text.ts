import type { Element, ElementContent, Nodes, Text } from 'hast';
import { isNamed } from '../model/elements.ts';

const apart = /^(br|p|div|li|ul|ol|dt|dd|tr|td|th|blockquote|h[1-6])$/;

/** True of an element whose words must not run into its neighbours'. */
export const standsApart = (node: Element): boolean => apart.test(node.tagName);

export const isFootnoteMark = (node: Element): boolean => 'dataFootnoteRef' in node.properties;

function gather(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return '';
  if (node.type === 'element' && isFootnoteMark(node)) return '';
  const words = node.children.map(gather).join('');
  return node.type === 'element' && standsApart(node) ? ` ${words} ` : words;
}

/** A node's words on one line, without footnote marks. */
export const wordsOf = (node: Nodes): string => gather(node).replace(/\s+/g, ' ').trim();

export const childrenNamed = (node: Element, name: RegExp): Element[] =>
  node.children.filter((child) => isNamed(child, name));

export const sentencesOf = (prose: string): string[] => prose.split(/(?<=[.!?。])\s+(?=\P{Ll})/u);

export const text = (value: string): Text => ({ type: 'text', value });

export const element = (tagName: string, children: ElementContent[]): Element => ({
  type: 'element',
  tagName,
  properties: {},
  children,
});
