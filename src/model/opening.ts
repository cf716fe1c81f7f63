import type { Book } from './book.ts';

/** How many names tell a book from another that takes its place. */
const OPENING = 8;

/**
 * What a book is known by through a new title: its first chapters' names. A lone `README.md` could
 * be any book, so a book of one chapter adds its sections.
 */
export function openingOf({ chapters }: Pick<Book, 'chapters'>): string[] {
  const headings = chapters.length === 1 ? chapters.flatMap(({ headings }) => headings) : [];
  // The first may be the title.
  const sections = headings.filter(({ editions }) => !editions).slice(1);
  return [...chapters.map(({ slug }) => slug), ...sections.map(({ id }) => id)].slice(0, OPENING);
}
