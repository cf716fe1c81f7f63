import { zipSync } from 'fflate';
import { slugify } from '../../book/names.ts';
import { saveFile } from '../../browser/files.ts';
import { bytesOf, type Files } from '../state/files.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { amend, DAY } from '../store/records.ts';
import type { StoredBook } from '../store/stored-book.ts';
import { notify } from '../ui/notices.tsx';
import { words } from './words.ts';

const DAYS_BEFORE_REMINDER = 3;

/** A book's files as a zip, which the editor opens and the command line builds once it is unpacked. */
export function downloadSource(
  manuscript: Manuscript,
  files: Files,
  time: number,
  listedAs = '',
): void {
  const title = manuscript.book.peek()?.title ?? listedAs;
  // A book that states no title takes its folder's name.
  const folder =
    manuscript.folderName === 'book' ? slugify(title) || 'book' : manuscript.folderName;
  const entries = [...files].map(([name, content]) => {
    // Pictures and fonts are packed already.
    const level = typeof content === 'string' || name.endsWith('.svg') ? 6 : 0;
    return [`${folder}/${name}`, [bytesOf(content), { level }]] as const;
  });
  const day = new Date(time).toLocaleDateString('sv');
  const zip = zipSync(Object.fromEntries(entries) as Parameters<typeof zipSync>[0]);
  saveFile(`${slugify(title) || 'book'}-source-${day}.zip`, zip, 'application/zip');
}

/** Takes the files from memory, so it works when the store does not. */
export function backUp(book: StoredBook): void {
  downloadSource(
    book.manuscript,
    book.manuscript.files.peek(),
    Date.now(),
    book.record.peek().title,
  );
  amend(book.manuscript.id, { backedUp: Date.now() }).catch(() => undefined);
}

export function remindOfBackup(book: StoredBook): (() => void) | undefined {
  const { changed, created, backedUp } = book.record.peek();
  if (changed - (backedUp ?? created) < DAYS_BEFORE_REMINDER * DAY) return undefined;
  const action = { label: words.backUp, run: () => backUp(book) };
  return notify(backedUp ? words.backupDue : words.backupNever, { action });
}
