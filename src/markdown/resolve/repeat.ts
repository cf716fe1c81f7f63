import type { Element, ElementContent, Parents } from 'hast';
import { BLOCKS } from '../../blocks/index.ts';
import type { BookTable } from '../../model/book.ts';
import { isNamed } from '../../model/elements.ts';

export interface Source {
  tables: BookTable[];
  copyFor: (include: Element) => ElementContent[];
  skipCode: () => void;
}

/** What ties an element to its own place: for links, messages and its table's roller. */
const OF_ITS_PLACE = /^(id|name|dataLine|dataRow|dataKey|dataColumn|ariaDescribedBy)$/;

/** A second showing of a node, which is no anchor, heading, term or roller. */
export function copyOf(node: Parents['children'][number], source: Source): ElementContent[] {
  if (node.type === 'text') return [{ type: 'text', value: node.value }];
  if (node.type.startsWith('mdx') || (isNamed(node, /^[A-Z]/) && !BLOCKS.has(node.tagName))) {
    if (node.type !== 'mdxjsEsm') source.skipCode();
    return [];
  }
  if (node.type !== 'element' || /^(Page|Column)Break$/.test(node.tagName)) return [];
  const { tagName, properties } = node;
  if ('dataFootnoteRef' in properties) return [];
  if (tagName === 'Include') return source.copyFor(node);
  // A drawing refers to its own ids.
  if (tagName === 'svg')
    return [{ ...structuredClone(node), properties: { ...properties, id: undefined } }];

  const isBorrowed = tagName === 'Roller' && node.children.length === 0;
  const [shown] = String(properties.table).split(' ');
  const own = isBorrowed
    ? (source.tables.find(({ id }) => id === shown)?.nodes ?? [])
    : node.children;
  const children = own.flatMap((child) => copyOf(child, source));
  const named = (name: string, className?: string[]): Element[] => [
    { type: 'element', tagName: name, properties: { className }, children },
  ];
  if (/^(Roller|Page|Spread)$/.test(tagName)) return children;
  if (/^h\d$/.test(tagName)) return named('p', ['included-title', 'block-label']);
  if (tagName === 'Term') return named(properties.hidden === undefined ? 'b' : 'span');

  const kept = Object.entries(properties).filter(
    ([key]) =>
      !OF_ITS_PLACE.test(key) ||
      (key === 'id' ? tagName === 'Edition' : key === 'name' && tagName !== 'a'),
  );
  return [
    {
      type: 'element',
      tagName,
      properties: structuredClone(Object.fromEntries(kept)),
      children,
      data: node.data,
    },
  ];
}
