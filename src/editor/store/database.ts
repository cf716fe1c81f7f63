import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from 'idb';
import type { Content } from '../state/files.ts';

/** The version of all that is described here. A change needs a step in `upgrade`. */
const VERSION = 1;

/** Times are in milliseconds since 1970. */
export interface BookRecord {
  id: string;
  title: string;
  folderName: string;
  created: number;
  changed: number;
  backedUp?: number | undefined;
  /** The book's own id when its site was last downloaded. */
  siteId?: string | undefined;
  /** When it was taken off the shelf. It can be put back for a while. */
  deleted?: number | undefined;
  /** For each file, a mark that changes whenever the file does. */
  stamps: Map<string, string>;
  /** For each tab that wrote lately, the number of its last step that was taken. */
  taken: Map<string, number>;
}

export interface Version {
  book: string;
  time: number;
  /** What was about to be done. */
  before?: string | undefined;
  /** The author's name for it, which keeps it for good. */
  name?: string | undefined;
  /** The hash of each file. */
  files: Map<string, string>;
}

/** A file as it stood when the book and its folder last agreed. */
export interface Agreed {
  hash: string;
  /** Its size and time on the disk. */
  state: string;
}

export interface FolderRecord {
  handle: FileSystemDirectoryHandle;
  agreed: Map<string, Agreed>;
}

interface Schema extends DBSchema {
  books: { key: string; value: BookRecord };
  files: { key: [book: string, name: string]; value: Content };
  versions: { key: [book: string, time: number]; value: Version };
  /** What versions hold. They share whatever did not change between them. */
  contents: { key: [book: string, hash: string]; value: Content };
  folders: { key: string; value: FolderRecord };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (opened = undefined);
  const connect = async () =>
    openDB<Schema>('rollfold-editor', VERSION, {
      upgrade(created) {
        created.createObjectStore('books', { keyPath: 'id' });
        created.createObjectStore('files');
        created.createObjectStore('versions', { keyPath: ['book', 'time'] });
        created.createObjectStore('contents');
        created.createObjectStore('folders');
      },
      // A newer release, in another tab, is waiting to upgrade it.
      blocking(_old, _new, { target }) {
        (target as IDBDatabase).close();
        void forget();
      },
      terminated: () => void forget(),
    });
  return (opened ??= connect().catch((error: unknown) => {
    void forget();
    throw error;
  }));
}

/** Every key that starts with this book's id. */
export const keysOf = (book: string): IDBKeyRange => IDBKeyRange.bound([book], [book, []]);

/** Does all of `work` or none of it, and settles once it is on the disk. */
export async function transact<Names extends StoreNames<Schema>[], Result>(
  stores: [...Names],
  work: (transaction: IDBPTransaction<Schema, Names, 'readwrite'>) => Promise<Result>,
): Promise<Result> {
  const transaction = (await database()).transaction(stores, 'readwrite', { durability: 'strict' });
  const worked = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([worked, transaction.done]);
  return result;
}

export const randomId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
