import type { Properties } from 'hast';
import type { Node, Paragraph, Parent, PhrasingContent, RootContent, Strong, Text } from 'mdast';
import type { ContainerDirective, LeafDirective } from 'mdast-util-directive';
import { capitalised } from '../../../../words/capitalised.ts';

/** An HTML element that Markdown has no node for. */
export interface Tag extends Parent {
  type: 'tag';
}

declare module 'mdast' {
  interface RootContentMap {
    tag: Tag;
  }
  interface BlockContentMap {
    tag: Tag;
  }
  interface PhrasingContentMap {
    tag: Tag;
  }
}

export const text = (value: string): Text => ({ type: 'text', value });

export const paragraph = (...children: PhrasingContent[]): Paragraph => ({
  type: 'paragraph',
  children,
});

export const tag = (hName: string, children: RootContent[], hProperties: Properties = {}): Tag => ({
  type: 'tag',
  data: { hName, hProperties },
  children,
});

/** Where a title is taken as plain words, this reads as it was `written`, and so is found as a slip. */
export const hiddenSpan = (
  written: string,
  children: RootContent[],
  hProperties: Properties,
): Tag & { value: string } => ({
  ...tag('span', children, hProperties),
  value: written,
});

export const strong = (...children: PhrasingContent[]): Strong => ({ type: 'strong', children });

type Attributes = Record<string, string>;

/** A built-in block, as if it were written `:::name{attributes}`. */
export const container = (
  name: string,
  attributes: Attributes,
  children: RootContent[] = [],
): ContainerDirective => ({
  type: 'containerDirective',
  name,
  attributes,
  children: children as ContainerDirective['children'],
});

/** A built-in block, as if it were written `::name{attributes}`. */
export const leaf = (name: string, attributes: Attributes = {}): LeafDirective => ({
  type: 'leafDirective',
  name,
  attributes,
  children: [],
});

/** `hit_dice` → `Hit dice`. */
export const asLabel = (key: string): string => capitalised(key.replace(/[-_]+/g, ' '));

/** A box as other tools write it: of a kind, which is its title unless it is given one. */
export function aside(kind: string, title: string | undefined, children: RootContent[] = []) {
  if (/^stat-?block$/.test(kind))
    return container('stat-block', title ? { name: title } : {}, children);
  if (/^read-?aloud$/.test(kind)) return container('read-aloud', title ? { title } : {}, children);
  return container(
    'aside',
    { kind, ...(title !== '' && { title: title ?? asLabel(kind) }) },
    children,
  );
}

/** A lone paragraph's content, as a cell or a definition holds it. */
export function tight(blocks: RootContent[]): RootContent[] {
  const [first] = blocks;
  return first?.type === 'paragraph' && blocks.length === 1 ? first.children : blocks;
}

/** Whether `node` starts on the line after `before` ends. */
export const touches = (before?: Node, node?: Node): boolean =>
  (before?.position?.end.line ?? -1) + 1 === node?.position?.start.line;

export function joinText<T extends RootContent>(nodes: T[]): T[] {
  const joined: T[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (last?.type === 'text' && node.type === 'text') last.value += node.value;
    else joined.push(node);
  }
  return joined;
}

/** A paragraph with each of these on a line of its own. */
export const stacked = (lines: PhrasingContent[][]): Paragraph => ({
  type: 'paragraph',
  children: lines.flatMap((line): PhrasingContent[] => [{ type: 'break' }, ...line]).slice(1),
});
