import type { Element, ElementContent, Nodes } from 'hast';
import { BLOCKS, directiveName } from '../blocks/index.ts';
import { applyRules } from '../check/apply.ts';
import type { Book, Message } from '../model/book.ts';
import type { RenderContext } from '../model/context.ts';
import { bookFor } from '../model/for-edition.ts';
import { prose, readProps } from '../model/props.ts';
import { renderNodes } from './render.ts';
import type { Assets } from '../model/assets.ts';

interface Passage {
  text: string;
  line: number;
  /** The innermost block that holds it. */
  block: string;
}

/** Pictures and fonts bring no words, so none are prepared. */
const NO_ASSETS: Assets = {
  files: {},
  pictures: {},
  faces: [],
  typefaces: [],
  ornaments: {},
  style: [],
  title: [],
  hyphenation: () => undefined,
  messages: [],
};

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The book, with an error wherever words of the manuscript would not reach the site or the paper in
 * some edition. The loss check of print takes it from there to the PDF.
 */
export function withLostWords(whole: Book): Book {
  // Blocks render only what has passed their checks.
  if (whole.messages.some(({ severity }) => severity === 'error')) return whole;
  const found = new Map<string, Message>();
  for (const edition of whole.editions) {
    const book = bookFor(whole, edition);
    for (const medium of ['web', 'print'] as const) {
      const context: RenderContext = { book, edition, medium, assets: NO_ASSETS };
      for (const { file, tree } of book.chapters) {
        for (const node of tree.children) {
          const lost = node.type === 'element' && firstLost(node, context);
          if (!lost || found.has(`${file}:${lost.line}`)) continue;
          const quoted = lost.text.trim().replace(/\s+/g, ' ').slice(0, 60);
          const message = `“${quoted}” would be missing ${medium === 'web' ? 'from the site' : 'on paper'}: \`${directiveName(lost.block)}\` has no place for it. Move it out of the block.`;
          found.set(`${file}:${lost.line}`, {
            rule: 'swallowed-text',
            severity: 'error',
            file,
            line: lost.line,
            subject: quoted,
            message,
          });
        }
      }
    }
  }
  return { ...whole, messages: [...whole.messages, ...applyRules([...found.values()], whole)] };
}

function firstLost(node: Element, context: RenderContext): Passage | undefined {
  const passages = typedIn(node, context, { line: 1, block: '' });
  if (passages.length === 0) return undefined;
  const shown = renderNodes([node], context).map(shownIn).join('').toLowerCase();
  const words = new Set(wordsIn(shown));
  return passages.find(({ text }) =>
    wordsIn(text).some((word) => !words.has(word) && !shown.includes(word)),
  );
}

/** The text that blocks are given, less what the author hid on purpose. */
function typedIn(
  node: ElementContent,
  context: RenderContext,
  around: Omit<Passage, 'text'>,
  redrawn = false,
): Passage[] {
  const line = node.position?.start.line ?? around.line;
  if (node.type === 'text') return around.block ? [{ ...around, text: node.value, line }] : [];
  if (node.type !== 'element') return [];
  if (redrawn && /^(table|[ou]l|pre|Roller)$/.test(node.tagName)) return [];
  const block = BLOCKS.get(node.tagName);
  const within = { line, block: block?.name ?? around.block };
  const titles: Passage[] = [];
  if (block) {
    const { props } = readProps(block.props, node.properties);
    if (block.shows?.(props, context) === false) return [];
    for (const [name, text] of Object.entries(props)) {
      if (block.props[name] === prose && !block.lenient)
        titles.push({ ...within, text: String(text) });
    }
  }
  return [
    ...titles,
    ...node.children.flatMap((child) => typedIn(child, context, within, redrawn || block?.redraws)),
  ];
}

const shownIn = (node: Nodes): string =>
  node.type === 'text' ? node.value : 'children' in node ? node.children.map(shownIn).join('') : '';
