import type { Edition } from '../model/edition.ts';
import { loadBook, type LoadOptions } from '../book/load.ts';
import { diskSource } from '../host/node/disk.ts';
import { nodeHost } from '../host/node/index.ts';
import type { Book } from '../model/book.ts';
import { UsageError } from './usage.ts';
import { bookFor } from '../model/for-edition.ts';
import { withLostWords } from '../render/lost-words.ts';

/** The edition that `--edition` names, or else the book's first. */
export function findEdition(book: Book, id?: string, whole = book): Edition {
  const edition = book.editions.find((each) => id === undefined || each.id === id);
  if (edition) return edition;
  if (whole.editions.some((each) => each.id === id)) {
    throw new UsageError(
      `The edition "${id}" is secret, so players have none of it. Add --referee.`,
    );
  }
  const known = book.editions.map((each) => each.id).join(', ');
  throw new UsageError(`This book has no edition "${id}". It has: ${known}.`);
}

export const findEditions = (book: Book, id = 'all', whole = book): Edition[] =>
  id === 'all' ? book.editions : [findEdition(book, id, whole)];

/** A book to check or to build, with a message for any words that its blocks would drop. */
export const openBook = async (place: string, options: LoadOptions): Promise<Book> =>
  withLostWords(await loadBook(diskSource(place), nodeHost, options));

/** A book as one edition has it: the first, unless another or `all` is named. */
export const inEdition = (book: Book, id?: string, whole = book): Book =>
  id === 'all' ? book : bookFor(book, findEdition(book, id, whole));
