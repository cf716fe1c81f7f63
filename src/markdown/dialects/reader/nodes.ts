import type { Properties } from 'hast';
import type { Paragraph, Parent, PhrasingContent, RootContent, Text } from 'mdast';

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
