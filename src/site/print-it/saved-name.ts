import path from 'pathe';
import type { Book } from '../../model/book.ts';
import type { Edition } from '../../model/edition.ts';

/** What a download is called in a reader's folder, among those of other books and editions. */
export function savedName(file: string, book: Book, edition: Edition): string {
  const copy = book.players && book.hasSecrets && 'players';
  return [book.id, book.editions.length > 1 && edition.id, copy, path.basename(file)]
    .filter(Boolean)
    .join('-');
}
