import path from 'node:path';
import { diskSource } from '../host/node/disk.ts';
import { cacheEntry } from '../cache.ts';
import { digest, fileStates, programFingerprint } from '../fingerprint.ts';
import type { Book } from '../model/book.ts';
import { BookError } from '../model/error.ts';

export type BookTables = Pick<Book, 'tables' | 'messages'>;

/**
 * A book's tables, for `tables` and `roll`. Those are run again and again at the table, so while no
 * file of the book has changed they don't even load the parser.
 */
export async function tablesOf(
  place: string,
  { edition, players }: { edition?: string; players?: boolean },
): Promise<BookTables> {
  const { dir, files, badLinks } = diskSource(place);
  const states = fileStates(files.map((name) => path.join(dir, name)));
  const key = digest([programFingerprint(), edition, players, badLinks, states]);
  const entry = cacheEntry<BookTables>('tables', path.resolve(place), key);
  const kept = await entry.read();
  if (kept) return kept;

  const { openTables } = await import('./open.ts');
  const { tables, messages } = await openTables(place, { edition, players });
  // An error's cause may lie outside the folder, as a missing package does.
  if (errorsOf({ messages }).length === 0) await entry.write({ tables, messages });
  return { tables, messages };
}

const errorsOf = ({ messages }: Pick<Book, 'messages'>) =>
  messages.filter(({ severity }) => severity === 'error');

/** An error can hide a chapter's tables, so a command that reads them must not pass over one. */
export function assertWhole(book: Pick<Book, 'messages'>): void {
  const errors = errorsOf(book);
  if (errors.length > 0) throw new BookError('Tables may be missing until that is mended.', errors);
}
