import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import { blockNode, defineBlock } from './block.ts';

const isTag = (name: RegExp) => (node: ElementContent) =>
  node.type === 'element' && name.test(node.tagName);

const isWords = (node: ElementContent) =>
  node.type !== 'element' ||
  node.properties.inline === true ||
  !isTag(
    /^(p|h\d|[uod]l|table|div|pre|hr|blockquote|details|figure|section|Art|Aside|Roller|StatBlock)$/,
  )(node);

/** The referee's part of a book. `--players` takes it out as the book loads. */
export const secret = defineBlock({
  name: 'Secret',
  props: {},
  content: 'either',
  unhyphenated: ['secret-label'],
  // Only a secret that an `.mdx` chapter's code makes is still there to hide.
  shows: (_, { book }) => !book.players,
  render(_, content, { book }) {
    const { words } = book.settings;
    const label = h('p.secret-label', words.refereeOnly);
    if (content.length === 0) return label;
    if (content.every(isWords)) {
      return h('span.secret', h('span.secret-label', words.referee), ' ', content);
    }
    if (!content.some(isTag(/^h[1-3]$/))) {
      return blockNode('Aside', { kind: 'secret', title: words.refereeOnly }, content);
    }
    // Whole sections stay in the flow of the chapter, where their titles and pictures can be placed.
    const afterTitle = content.findIndex(isTag(/^h1$/)) + 1;
    return [...content.toSpliced(afterTitle, 0, label), h('.secret-end')];
  },
});
