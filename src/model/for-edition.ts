import type { Book } from './book.ts';

/** The book as one edition has it, with no trace of what is kept to others. */
export const bookFor = (book: Book, edition: { id: string }): Book => ({
  ...book,
  ...book.versions.find(({ edition: id }) => id === edition.id)?.contents,
  versions: [],
});
