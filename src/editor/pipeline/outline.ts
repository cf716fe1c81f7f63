import type { Book, BookTable, Chapter, Message } from '../../model/book.ts';
import type { Files } from '../state/files.ts';

/** A book without its trees, which would take too long to copy out of the worker at each pause. */
export interface Outline extends Omit<
  Book,
  'source' | 'chapters' | 'tables' | 'versions' | 'messages'
> {
  chapters: Omit<Chapter, 'tree'>[];
  tables: Omit<BookTable, 'nodes'>[];
}

export interface Loaded {
  book: Outline | undefined;
  messages: Message[];
  /** Why the files as they stand give no book. `book` is then the last that they gave. */
  fault?: string;
  /** The files as they were checked, which the messages' ranges are in. The page adds them. */
  files?: Files;
}

function without<Whole extends object, Key extends keyof Whole>(whole: Whole, ...keys: Key[]) {
  const kept = Object.entries(whole).filter(([key]) => !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<Whole, Key>;
}

export const outlineOf = (book: Book): Outline => ({
  ...without(book, 'source', 'versions', 'messages'),
  chapters: book.chapters.map((chapter) => without(chapter, 'tree')),
  tables: book.tables.map((table) => without(table, 'nodes')),
});
