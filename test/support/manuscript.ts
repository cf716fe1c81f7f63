import { toHtml } from 'hast-util-to-html';
import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { diskSource } from '../../src/host/node/disk.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { folder } from './book.ts';

export const loadPath = async (place, options) => loadBook(diskSource(place), nodeHost, options);

/** Loads a book from a temporary folder, for a test that needs its files on disk. */
export const loadFolder = (files, set, options) => loadPath(folder(files), { set, ...options });

export const load = (files, set, options) =>
  loadBook(memorySource(files), nodeHost, { set, ...options });

/** A chapter's body on one line, without its title, source lines or unparsed MDX. */
export function body(chapter) {
  const tidy = (node) => ({
    ...node,
    ...(node.properties && { properties: { ...node.properties, dataLine: undefined } }),
    ...(node.children && {
      children: node.children
        .filter((child) => child.tagName !== 'h1' && !child.type.startsWith('mdx'))
        .map(tidy),
    }),
  });
  return toHtml(tidy(chapter.tree), { characterReferences: { useNamedReferences: true } })
    .replace(/(?<=^|>)\s*\n\s*(?=<|$)/g, '')
    .trim();
}

/** Messages as `file:line rule`. */
export const places = (messages) =>
  messages.map(({ file, line, rule }) => `${file}:${line} ${rule}`);

/** Loads `text` as the first chapter, `a.md` unless named, among any `others`. */
export async function read(text, others = {}, name = 'a.md') {
  const book = await load({ [name]: text, ...others });
  const chapter = book.chapters.find(({ file }) => file === name);
  return { book, chapter, html: body(chapter), messages: book.messages, at: places(book.messages) };
}

export const readMdx = (text, others) => read(text, others, 'a.mdx');
