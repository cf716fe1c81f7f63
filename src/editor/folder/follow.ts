import { signal } from '@preact/signals';
import { withChanges } from '../state/files.ts';
import { database, type FolderRecord } from '../store/database.ts';
import { hashOf } from '../store/hash.ts';
import { onStoreChange } from '../store/changes.ts';
import type { StoredBook } from '../store/stored-book.ts';
import { keepVersion } from '../store/versions.ts';
import { fill } from '../ui/translation.ts';
import { type Conflict, reconcile } from './reconcile.ts';
import { words } from './words.ts';

export const canUseFolders = 'showDirectoryPicker' in globalThis;

/** In milliseconds: between looks at the folder, and from an edit to writing it there. */
const [LOOK_EVERY, WRITE_AFTER] = [1500, 250];

export interface FolderState {
  handle: FileSystemDirectoryHandle;
  /** The browser asks again on each visit, unless it was told not to. */
  isLocked?: boolean;
  failure?: Error;
  conflicts?: Conflict[];
}

/** The folder on the disk that the open book is also kept in. */
export const folder = signal<FolderState | undefined>(undefined);

export const lockOf = (book: string): string => `rollfold-editor folder ${book}`;

/** Gives a book's record to one tab at a time, and keeps what `work` notes in it. */
function withFolder(book: StoredBook, work: (record: FolderRecord) => Promise<void>) {
  const { id } = book.manuscript;
  return navigator.locks.request(lockOf(id), async () => {
    const record = await (await database()).get('folders', id);
    // With stale files, this tab would undo what another has written.
    if (!record || !(await book.save())) return record;
    const before = JSON.stringify([...record.agreed]);
    try {
      await work(record);
    } finally {
      const hasNews = JSON.stringify([...record.agreed]) !== before;
      // The book is saved first. Otherwise a crash would make its old text look like an edit.
      if (hasNews && (await book.save())) await (await database()).put('folders', record, id);
    }
    return record;
  });
}

/** Keeps a book and its folder alike, if it has one. Returns a way to stop. */
export function followFolder(book: StoredBook): (() => void) | undefined {
  if (!canUseFolders) return undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOpen = true;

  async function look(): Promise<void> {
    timer = undefined;
    let state: FolderState | undefined;
    const record = await withFolder(book, async (found) => {
      const { handle } = found;
      try {
        const isLocked = (await handle.queryPermission({ mode: 'readwrite' })) !== 'granted';
        state = {
          handle,
          isLocked,
          conflicts: isLocked ? [] : await reconcile(book.manuscript, found),
        };
      } catch (error) {
        state = { handle, failure: error as Error };
      }
    }).catch(() => undefined);
    if (!isOpen) return;
    folder.value = state ?? (record && { handle: record.handle });
    if (record && !document.hidden) lookIn(LOOK_EVERY);
  }

  let due = 0;
  function lookIn(delay: number): void {
    if (timer !== undefined && due <= Date.now() + delay) return;
    clearTimeout(timer);
    due = Date.now() + delay;
    timer = setTimeout(() => void look(), delay);
  }

  const soon = () => lookIn(WRITE_AFTER);
  const stop = onStoreChange(
    (id, by) => id === book.manuscript.id && (folder.peek() || !by) && soon(),
  );
  document.addEventListener('visibilitychange', soon);
  lookIn(0);
  return () => {
    isOpen = false;
    stop();
    document.removeEventListener('visibilitychange', soon);
    clearTimeout(timer);
    // The last edit may not be there yet.
    if (folder.peek()) void look();
    folder.value = undefined;
  };
}

/** Settles a conflict, first keeping the side that loses as a version. */
export async function settle(
  book: StoredBook,
  { file, theirs }: Conflict,
  keep: 'mine' | 'theirs',
): Promise<void> {
  const { manuscript } = book;
  await withFolder(book, async ({ agreed }) => {
    const [mine, changes] = [manuscript.files.peek(), { [file]: theirs ?? null }];
    const before = fill(keep === 'mine' ? words.overwriting : words.taking, { file });
    await keepVersion(manuscript.id, keep === 'mine' ? withChanges(mine, changes) : mine, {
      before,
    });
    if (keep === 'theirs') manuscript.edit(changes);
    // Should the folder's have changed again, that is a new conflict.
    if (theirs === undefined) agreed.delete(file);
    else agreed.set(file, { hash: await hashOf(theirs), state: 'settled' });
  });
}
