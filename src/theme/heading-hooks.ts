import type { Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Book, Chapter } from '../model/book.ts';
import { eachElement } from '../model/walk.ts';

/** The author's own number, as in “3. Vault”, “B2: Well” or “4.1 Air”. A second would confuse. */
const NUMBERED = /^\p{Lu}?\d+[a-z]?(?:[.:)]|(?:\.\d+)+\.?|\s[–—-])\s/u;

/**
 * What a chapter is numbered: nothing, its place among the numbered ones, or what `numbering` in its
 * front matter says. A nested chapter has its parent's number.
 */
export function chapterLabel({ chapters, settings }: Book, { slug }: Chapter): string | undefined {
  let count = 0;
  let label: string | undefined;
  for (const [index, chapter] of chapters.entries()) {
    const { numbering: own = settings.numbering } = chapter.frontmatter;
    if (chapter.depth === 0 || index === 0) {
      const isGiven = typeof own === 'string' || typeof own === 'number';
      label = isGiven ? String(own) : own === false ? undefined : String(++count);
    }
    if (chapter.slug === slug) return own === false ? undefined : label;
  }
  return undefined;
}

/** What a chapter's sections are numbered, by id. Nested chapters carry on their parent's count. */
function sectionNumbers({ chapters }: Book, { slug }: Chapter, part: string): Map<string, string> {
  let section = 0;
  for (const chapter of chapters) {
    if (chapter.depth === 0) section = 0;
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
  const label = chapterLabel(book, chapter);
  const numbers = label === undefined ? undefined : sectionNumbers(book, chapter, label);
  eachElement(tree, (node) => {
    const { tagName, properties } = node;
    if (tagName === 'h2') properties.dataSectionNumber = numbers?.get(String(properties.id));
    if (tagName !== 'h1') return;
    properties.dataChapterLabel = label?.replace(/^\d$/, '0$&');
    properties.style = [titleLength(toString(node)), properties.style ?? []].flat().join(';');
  });
  return tree;
}

/** The properties by which a theme sizes a title. */
export function titleLength(title: string): string {
  const longest = Math.max(1, ...title.split(/\s+/).map(({ length }) => length));
  return `--letters:${title.trim().length || 1};--longest-word:${longest}`;
}
