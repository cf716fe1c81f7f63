import type { Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Book, Chapter } from '../model/book.ts';
import { eachElement } from '../model/walk.ts';

/** The author's own number, as in “3. Vault”, “B2: Well” or “4.1 Air”. A second would confuse. */
const NUMBERED = /^\p{Lu}?\d+[a-z]?(?:[.:)]|(?:\.\d+)+\.?|\s[–—-])\s/u;

/** What a chapter's sections are numbered, by id. Nested chapters carry on their parent's count. */
function sectionNumbers({ chapters }: Book, { slug }: Chapter): Map<string, string> {
  let [part, section] = [0, 0];
  for (const chapter of chapters) {
    if (chapter.depth === 0 || part === 0) [part, section] = [part + 1, 0];
    // One that only paper or only the site shows would leave a gap in the other.
    const numbers = chapter.headings
      .filter(({ depth, medium, text }) => depth === 2 && !medium && !NUMBERED.test(text))
      .map(({ id }) => [id, `${part}.${++section}`] as const);
    if (chapter.slug === slug) return new Map(numbers);
  }
  return new Map();
}

/** Tells themes what CSS can't find out: a title's length, and a count that runs across pages. */
export function addHeadingHooks(tree: Root, chapter: Chapter, book: Book): Root {
  const numbers = sectionNumbers(book, chapter);
  eachElement(tree, (node) => {
    const { tagName, properties } = node;
    if (tagName === 'h2') properties.dataSectionNumber = numbers.get(String(properties.id));
    if (tagName !== 'h1') return;
    const title = toString(node).trim();
    const longest = Math.max(1, ...title.split(/\s+/).map(({ length }) => length));
    const own = `--letters:${title.length || 1};--longest-word:${longest}`;
    properties.style = [own, properties.style ?? []].flat().join(';');
  });
  return tree;
}
