import type { Parent, PhrasingContent, Root } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import type { SpanSyntax } from '../reader/dialect.ts';
import { paragraph } from '../reader/nodes.ts';

interface InlineNote extends Parent {
  type: 'inlineNote';
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    inlineNote: InlineNote;
  }
  interface PhrasingContentMap {
    inlineNote: InlineNote;
  }
}

/** `^[A footnote, written where its mark stands.]` */
export const inlineNote: SpanSyntax = {
  starts: '^',
  pattern: /\^\[(?![\^[])((?:[^[\]\n]|\n(?!\s*\n)|\[[^[\]\n]*\]){1,2000})\](?![(^])/y,
  read: ([, words = ''], reader) => [
    { type: 'inlineNote', children: reader.inline(words.replace(/\n[ >]*/g, ' ')) },
  ],
};

export function remarkInlineNotes() {
  return (tree: Root) => {
    let count = 0;
    walk(tree, (node, index, parent) => {
      if (node.type !== 'inlineNote') return;
      const [identifier, { position }] = [`inline-${++count}`, node];
      parent.children[index] = { type: 'footnoteReference', identifier, position };
      const children = [{ ...paragraph(...node.children), position }];
      tree.children.push({ type: 'footnoteDefinition', identifier, children });
      return index + 1;
    });
  };
}
