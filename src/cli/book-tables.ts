import { diskSource } from '../host/node/disk.ts';
import { nodeHost } from '../host/node/index.ts';
import { remembered } from '../host/node/remembered.ts';
import type { Book } from '../model/book.ts';
import { BookError } from '../model/error.ts';

export type BookTables = Pick<Book, 'tables' | 'messages'>;

/** A book's tables, for `tables` and `roll`, which are run again and again at the table. */
export async function tablesOf(
  place: string,
  { edition, players }: { edition?: string; players?: boolean },
): Promise<BookTables> {
  const question = ['tables', edition, players];
  const { answer } = await remembered(diskSource(place), question, async ({ source, open }) => {
    const { loadBook } = await import('../book/load.ts');
    const { inEdition } = await import('./open.ts');
    const book = await loadBook(source, { ...nodeHost, open }, { players });
    const { tables, messages } = inEdition(book, edition);
    return { answer: { tables, messages } };
  });
  return answer;
}

/** An error can hide a chapter's tables, so a command that reads them must not pass over one. */
export function assertWhole({ messages }: Pick<Book, 'messages'>): void {
  const errors = messages.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new BookError('Tables may be missing until that is mended.', errors);
}
