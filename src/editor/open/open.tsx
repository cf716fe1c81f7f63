import { chapterExtension } from '../../model/chapter-paths.ts';
import { show } from '../frame/view.ts';
import { droppedPdf } from '../outputs/dropped-pdf.ts';
import { addPictures } from '../pictures/add.tsx';
import { pipeline } from '../pipeline/index.ts';
import type { Outline } from '../pipeline/outline.ts';
import { openBook, startBook } from '../shelf/session.ts';
import {
  type Changes,
  changesBetween,
  type Files,
  freeName,
  isPicture,
  withChanges,
} from '../state/files.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog, tell } from '../ui/dialog.tsx';
import { notify, notifyWithUndo } from '../ui/notices.tsx';
import { pickFiles } from '../ui/pick-files.ts';
import { count, fill } from '../ui/translation.ts';
import { bookAmong, readEntries } from './book-files.ts';
import { entriesUnder } from './dropped.ts';
import { checkLimits, entryOf, Refusal } from './limits.ts';
import { words } from './words.ts';

const stemOf = (name: string) => name.replace(/\.\w+$/, '');

/** What a book may use beside its chapters and pictures. */
const ACCESSORY = /\.(css|[ct]sv|[ot]tf|woff2?|ya?ml)$/i;

/** Says what is being opened and, if it can't be, why. */
export async function attempt(name: string, open: () => Promise<unknown>): Promise<void> {
  let done: (() => void) | undefined;
  const slow = setTimeout(() => {
    if (!document.querySelector(':modal'))
      done = notify(fill(words.opening, { name }), { lasting: true });
  }, 400);
  const failure = await open().then(
    () => undefined,
    (error: Error) => error,
  );
  clearTimeout(slow);
  done?.();
  if (!failure) return;
  const { message: cause } = failure;
  const reason = failure instanceof Refusal ? cause : fill(words.unreadable, { name, cause });
  await tell(words.refusedTitle, `${reason} ${words.nothingChanged}`);
}

export const chooseFiles = async (): Promise<void> =>
  openFiles(await pickFiles({ multiple: true }));

export async function chooseFolder(): Promise<void> {
  const entries = (await pickFiles({ webkitdirectory: true })).map((file) => entryOf(file));
  const name = entries[0]?.path.split('/')[0];
  if (name) await attempt(name, async () => startFrom(await bookAmong(entries, name)));
}

export function openFolders(tops: FileSystemEntry[]): Promise<void> {
  const name = nameOf(tops);
  return attempt(name, async () =>
    startFrom(await bookAmong(await entriesUnder(tops, name), name)),
  );
}

const nameOf = ([first, ...rest]: { name: string }[]) =>
  first && rest.length === 0 ? first.name : count(words.several, rest.length + 1);

const startFrom = ({ files, folderName }: { files: Files; folderName?: string }) =>
  startBook(files, folderName);

/** Makes a book of files that were picked or dropped, or else adds them to the open one. */
export async function openFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  const name = nameOf(files);
  const manuscript = openBook.peek()?.manuscript;
  if (manuscript && files.every((file) => isPicture(file.name) || /^image\//.test(file.type))) {
    return addPictures(manuscript, files);
  }
  if (manuscript && /\.pdf$/i.test(name)) {
    droppedPdf.value = first;
    return show('outputs');
  }
  return attempt(name, async () => {
    if (files.some((file) => /\.(docx|zip)$/i.test(file.name))) {
      if (files.length > 1) throw new Refusal(words.oneAtATime);
      return /x$/i.test(name) ? openWord(first) : openZip(first);
    }
    // Homebrewery hands out a brew's source as `.txt`.
    const entries = files.map((file) => entryOf(file, file.name.replace(/(\.md)?\.txt$/i, '.md')));
    if (entries.some(({ path }) => chapterExtension.test(path))) {
      const book = await bookAmong(entries, name);
      const hasSettings = entries.some(({ path }) => /^book\.ya?ml$/i.test(path));
      const where = manuscript && !hasSettings ? await askWhere(manuscript, name) : 'new';
      if (where === 'new') return startFrom(book);
      return where && addFiles(where, book.files);
    }
    const unknown = files.find((file) => !ACCESSORY.test(file.name) && !isPicture(file.name));
    if (unknown) throw new Refusal(fill(adviceOn(unknown.name), { name: unknown.name }));
    if (!manuscript) throw new Refusal(fill(words.needsBook, { name }));
    checkLimits(entries, name);
    await addFiles(manuscript, await readEntries(entries));
  });
}

function adviceOn(name: string): string {
  if (/\.(doc|odt|rtf|pages|gdoc)$/i.test(name)) return words.otherWordProcessor;
  return /\.pdf$/i.test(name) ? words.pdf : words.unknown;
}

async function openZip(zip: File): Promise<void> {
  const entries = await (await import('./zip.ts')).entriesOfZip(zip);
  await startFrom(await bookAmong(entries, zip.name, stemOf(zip.name)));
}

async function openWord(file: File): Promise<void> {
  const imported = await pipeline.importWord(file);
  if ('refusal' in imported) throw new Refusal(imported.refusal);
  await startFrom(imported);
  if (imported.notes.length === 0) return;
  void tell(
    fill(words.notesTitle, { title: stemOf(file.name) }),
    <>
      <p>{words.notesIntro}</p>
      <ul class="notes">
        {imported.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>,
  );
}

const askWhere = (manuscript: Manuscript, name: string) =>
  showDialog<Manuscript | 'new'>((close) => (
    <Dialog
      title={fill(words.whereTitle, { name })}
      onClose={() => close()}
      actions={
        <>
          <Button onClick={() => close(manuscript)}>{words.asChapters}</Button>
          <Button kind="primary" autofocus onClick={() => close('new')}>
            {words.asBook}
          </Button>
        </>
      }
    >
      <p>{fill(words.whereText, { title: manuscript.book.peek()?.title ?? words.untitled })}</p>
    </Dialog>
  ));

/** A file whose name is taken gets another, so nothing is replaced. Chapters go last. */
async function addFiles(manuscript: Manuscript, added: Files): Promise<void> {
  const { withChaptersLast } = await import('../writing/chapters/edits.ts');
  const { reshape } = await import('../writing/chapters/reshape.ts');

  function planFor(files: Files, book?: Outline) {
    const changes: Changes = {};
    for (const [wanted, content] of added) {
      changes[freeName(withChanges(files, changes), wanted)] = content;
    }
    const names = Object.keys(changes);
    const chapters = names.filter((name) => chapterExtension.test(name));
    const [file] = chapters;
    if (book && file) Object.assign(changes, withChaptersLast({ files, book }, chapters));
    return { changes, names, file };
  }

  function apply({ changes, names, file }: ReturnType<typeof planFor>) {
    const before = manuscript.files.peek();
    manuscript.edit(changes, { label: words.adding });
    if (file) manuscript.goTo({ file, line: 1 });
    const undoing = changesBetween(manuscript.files.peek(), before);
    notifyWithUndo(count(words.added, names.length, { name: names[0] ?? '' }), () =>
      manuscript.edit(undoing, { label: words.removing }),
    );
  }

  if (!manuscript.book.peek()) return apply(planFor(manuscript.files.peek()));
  await reshape(manuscript, ({ files, book }) => planFor(files, book), apply);
}
