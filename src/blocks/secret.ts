import { h } from 'hastscript';
import { isNamed } from '../model/elements.ts';
import { blockNode, defineBlock } from './block.ts';
import { findAll, isWords } from './parts/elements.ts';

/** What needs the flow of the chapter, where titles, pages and maps are placed. */
const UNBOXED =
  /^(h[1-3]|Cards|Dungeon|HexMap|Map|PointMap|Page|PageBreak|ColumnBreak|Spread|Wide)$/;

/** The referee's part of a book. `--players` takes it out as the book loads. */
export const secret = defineBlock({
  name: 'Secret',
  guide: {
    title: 'Secret',
    summary: 'For the referee alone. The players’ copy leaves it out.',
    group: 'copies',
    sample: [':::secret', '${What the players must not know.}', ':::'],
  },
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
    if (findAll(content, UNBOXED).length === 0) {
      return blockNode('Aside', { kind: 'secret', title: words.refereeOnly }, content);
    }
    const pages = content.filter((node) => node.type === 'element');
    // Outside a whole page, the marks would be left on its neighbours.
    if (pages.every((node) => /^(Page|Spread)$/.test(node.tagName))) {
      return pages.map((page) => ({ ...page, children: [label, ...page.children] }));
    }
    const afterTitle = content.findIndex((node) => isNamed(node, /^h1$/)) + 1;
    return [...content.toSpliced(afterTitle, 0, label), h('.secret-end')];
  },
});
