import { toString } from 'hast-util-to-string';
import type { Chapter, Heading } from '../model/book.ts';

const SUMMARY_LENGTH = 200;

/**
 * The two highest levels of heading under the title that the site shows, less any
 * that only repeats the one above it.
 */
export function outline(chapter: Chapter): (Heading & { inner: boolean })[] {
  const headings = chapter.headings.filter(
    (heading) => heading.depth > 1 && heading.medium !== 'print',
  );
  const [outer, inner] = [...new Set(headings.map(({ depth }) => depth))].sort();
  return headings
    .filter(({ depth }) => depth === outer || depth === inner)
    .map((heading) => ({ ...heading, inner: heading.depth === inner }))
    .filter(({ text, inner }, index, listed) => !inner || text !== listed[index - 1]?.text);
}

/** The start of the chapter's first paragraph, for search engines and social cards. */
export function summary(chapter: Chapter): string | undefined {
  const text = chapter.tree.children
    .map((node) => (node.type === 'element' && node.tagName === 'p' ? toString(node) : ''))
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .find(Boolean);
  if (!text || text.length <= SUMMARY_LENGTH) return text;
  return `${text.slice(0, SUMMARY_LENGTH).replace(/ \S*$/, '')}…`;
}

/** The chapters that lists of contents show. */
export const listed = (chapters: Chapter[]): Chapter[] =>
  chapters.filter(({ unlisted }) => !unlisted);
