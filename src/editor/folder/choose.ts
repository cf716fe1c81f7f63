import { chapterExtension } from '../../model/chapter-paths.ts';
import { checkChapters, isSettings, readEntries } from '../open/book-files.ts';
import { checkLimits, entryOf } from '../open/limits.ts';
import { attempt } from '../open/open.tsx';
import { addressOf, showNew } from '../shelf/session.ts';
import { type Agreed, database } from '../store/database.ts';
import { hashOf } from '../store/hash.ts';
import { storeChanged } from '../store/changes.ts';
import { allBooks } from '../store/records.ts';
import { StoredBook } from '../store/stored-book.ts';
import { tell } from '../ui/dialog.tsx';
import { fill } from '../ui/translation.ts';
import { listFolder, stateOf } from './disk.ts';
import { lockOf } from './follow.ts';
import { words } from './words.ts';

const pickFolder = () =>
  showDirectoryPicker({ mode: 'readwrite' }).catch((error: Error) => {
    if (error.name !== 'AbortError') throw error;
  });

async function link(
  id: string,
  handle: FileSystemDirectoryHandle,
  agreed = new Map<string, Agreed>(),
) {
  await (await database()).put('folders', { handle, agreed }, id);
  storeChanged(id);
}

export async function leaveFolder(id: string): Promise<void> {
  await navigator.locks.request(lockOf(id), async () => (await database()).delete('folders', id));
  storeChanged(id);
}

async function bookIn(handle: FileSystemDirectoryHandle): Promise<string | undefined> {
  for (const { id, deleted } of await allBooks()) {
    const record = deleted ? undefined : await (await database()).get('folders', id);
    if (await record?.handle.isSameEntry(handle)) return id;
  }
  return undefined;
}

/** A project keeps its book in `content`, as the command line expects. */
async function bookFolder(top: FileSystemDirectoryHandle): Promise<FileSystemDirectoryHandle> {
  const content = await top.getDirectoryHandle('content').catch(() => undefined);
  if (!content || (await Array.fromAsync(top.keys())).some(isSettings)) return top;
  const names = [...(await listFolder(content)).keys()];
  return names.some((name) => chapterExtension.test(name)) ? content : top;
}

/** Opens the book in a folder, to work on it where it is. */
export async function openInPlace(): Promise<void> {
  const picked = await pickFolder();
  if (!picked) return;
  await attempt(picked.name, async () => {
    const handle = await bookFolder(picked);
    const known = await bookIn(handle);
    if (known) return void (location.hash = addressOf(known));

    const onDisk = await listFolder(handle);
    const entries = [...onDisk].map(([path, file]) => entryOf(file, path));
    checkLimits(entries, picked.name);
    const files = await readEntries(entries);
    checkChapters(files, picked.name);
    const agreed = new Map<string, Agreed>();
    for (const [name, content] of files) {
      agreed.set(name, { hash: await hashOf(content), state: stateOf(onDisk.get(name)) });
    }
    const book = await StoredBook.create(files, picked.name, picked.name);
    await link(book.manuscript.id, handle, agreed);
    showNew(book);
  });
}

/** Keeps a book in an empty folder as well, from now on. */
export async function keepInFolder(id: string): Promise<void> {
  const handle = await pickFolder();
  if (!handle) return;
  const isEmpty = await listFolder(handle).then(
    ({ size }) => size === 0,
    () => false,
  );
  if (isEmpty) await link(id, handle);
  else await tell(words.notEmptyTitle, fill(words.notEmpty, { name: handle.name }));
}
