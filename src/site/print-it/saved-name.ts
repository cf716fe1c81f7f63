import path from 'pathe';
import type { Book } from '../../model/book.ts';
import type { Edition } from '../../model/edition.ts';

/** What a download is called in a reader's folder, among those of other books and editions. */
export const savedName = (file: string, book: Book, edition: Edition): string =>
  [book.id, book.editions.length > 1 && edition.id, book.players && 'players', path.basename(file)]
    .filter(Boolean)
    .join('-');
