import type { Edition } from '../model/edition.ts';
import { BookError } from '../model/error.ts';
import { loadBook } from '../book/load.ts';
import type { Book } from '../model/book.ts';
import { UsageError } from './usage.ts';

/** The edition that `--edition` names, or else the book's first. */
export function findEdition(book: Book, id?: string): Edition {
  const edition = book.editions.find((each) => id === undefined || each.id === id);
  if (edition) return edition;
  const known = book.editions.map((each) => each.id).join(', ');
  throw new UsageError(`This book has no edition "${id}". It has: ${known}.`);
}

export const findEditions = (book: Book, id = 'all'): Edition[] =>
  id === 'all' ? book.editions : [findEdition(book, id)];

/** A book with only the tables that one edition shows. */
export async function openTables(dir: string, id?: string): Promise<Book> {
  const book = await loadBook(dir);
  const shown = findEditions(book, id ?? book.editions[0]?.id).map((edition) => edition.id);
  const tables = book.tables.filter(
    ({ editions }) => editions?.some((each) => shown.includes(each)) ?? true,
  );
  return { ...book, tables };
}

/** An error can hide a chapter's tables, so a command that reads them must not pass over one. */
export function assertWhole({ messages }: Book): void {
  const errors = messages.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new BookError('Tables may be missing until that is mended.', errors);
}
