import type { Content, Files } from '../state/files.ts';
import { type BookRecord, database, keysOf, transact } from './database.ts';
import { journalsOf } from './journal.ts';
import { storeChanged } from './changes.ts';

export const DAY = 24 * 60 * 60 * 1000;
export const DAYS_KEPT_DELETED = 30;

/** The latest first, with those lately deleted. */
export async function allBooks(): Promise<BookRecord[]> {
  return (await (await database()).getAll('books')).sort((a, b) => b.changed - a.changed);
}

/** A book as the database has it, without what its journals may add. */
export async function readBook(
  id: string,
): Promise<{ record: BookRecord; files: Files } | undefined> {
  const reading = (await database()).transaction(['books', 'files']);
  const [record, keys, contents] = await Promise.all([
    reading.objectStore('books').get(id),
    reading.objectStore('files').getAllKeys(keysOf(id)),
    reading.objectStore('files').getAll(keysOf(id)),
  ]);
  const files = new Map(keys.map(([, name], index) => [name, contents[index] as Content]));
  return record && { record, files };
}

export async function amend(
  id: string,
  facts: Partial<Pick<BookRecord, 'title' | 'backedUp' | 'siteId' | 'deleted'>>,
): Promise<void> {
  await transact(['books'], async (transaction) => {
    const books = transaction.objectStore('books');
    const record = await books.get(id);
    if (record) await books.put({ ...record, ...facts });
  });
  storeChanged(id);
}

/** Removes a deleted book and its versions for good. Its folder on the disk is not touched. */
export async function erase(id: string): Promise<void> {
  await transact(['books', 'folders', 'files', 'versions', 'contents'], async (transaction) => {
    // Another tab may have put it back.
    if (!(await transaction.objectStore('books').get(id))?.deleted) return;
    for (const store of ['books', 'folders'] as const)
      await transaction.objectStore(store).delete(id);
    for (const store of ['files', 'versions', 'contents'] as const) {
      await transaction.objectStore(store).delete(keysOf(id));
    }
    for (const journal of journalsOf(id)) journal.clear();
  });
  storeChanged(id);
}

export async function eraseLongDeleted(): Promise<void> {
  for (const { id, deleted } of await allBooks()) {
    if (deleted && Date.now() - deleted > DAYS_KEPT_DELETED * DAY) await erase(id);
  }
}
