import { computed, effect, signal } from '@preact/signals';
import { followFolder } from '../folder/follow.ts';
import { show as showPane } from '../frame/view.ts';
import { keepLoaded, pipeline } from '../pipeline/index.ts';
import type { Files } from '../state/files.ts';
import type { Place } from '../state/manuscript.ts';
import { preference } from '../state/preference.ts';
import { makeLasting } from '../store/lasting.ts';
import { allBooks, amend, eraseLongDeleted } from '../store/records.ts';
import { StoredBook } from '../store/stored-book.ts';
import { dismissPassing, notify } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { keepVersions } from '../versions/keeping.ts';
import { remindOfBackup } from './backup.ts';
import { keepSiteId } from './site-id.ts';
import { words } from './words.ts';

/** The book that this tab shows. With none, it shows the shelf. */
export const openBook = signal<StoredBook | undefined>(undefined);

/** Books that were closed while they could not be saved. Only this tab has all of them. */
const stranded = signal<StoredBook[]>([]);

export const unsavedBooks = computed(() =>
  [...new Set([openBook.value ?? [], stranded.value].flat())].filter((book) => book.failure.value),
);

/** Whether the open book is the sample that a first visit makes. */
export const isFirstVisit = signal(false);

const lastPlace = preference<(Place & { book: string }) | null>('place', null);

export const SHELF = '#books';
export const addressOf = (id: string): string => `#book=${id}`;

let stops: ((() => void) | undefined)[] = [];

function show(book: StoredBook | undefined): void {
  const leaving = openBook.peek();
  if (book && book === leaving) return;
  for (const stop of stops.splice(0)) stop?.();
  if (leaving) {
    // An Undo could no longer reach it.
    dismissPassing();
    stranded.value = [...stranded.peek(), leaving];
    void release(leaving);
  }
  stranded.value = stranded.peek().filter((each) => each !== book);
  isFirstVisit.value = false;
  showPane('write');
  openBook.value = book;
  if (book) stops = attendTo(book);
}

async function release(book: StoredBook): Promise<void> {
  if (!(await book.save()) || book === openBook.peek()) return;
  book.close();
  stranded.value = stranded.peek().filter((each) => each !== book);
}

/** Starts all that goes on while a book is open, and gives the ways to stop it. */
function attendTo(book: StoredBook) {
  const { manuscript } = book;
  const place = lastPlace.peek();
  if (place?.book === manuscript.id) manuscript.goTo(place);
  const isNew = place?.book !== manuscript.id;
  // The file that comes first is known only once the book has loaded.
  let isPlaced = !isNew;
  const start = manuscript.cursor.peek();
  return [
    keepLoaded(manuscript),
    keepVersions(book),
    keepSiteId(book),
    followFolder(book),
    remindOfBackup(book),
    manuscript.onChange(({ by }) => void (by !== book && makeLasting())),
    effect(() => void (lastPlace.value = { ...manuscript.cursor.value, book: manuscript.id })),
    effect(() => {
      const outline = manuscript.book.value;
      if (!outline) return;
      const [{ title }, file] = [outline, outline.chapters[0]?.file];
      const { file: shown, line, column = 1 } = manuscript.cursor.peek();
      const isUntouched = shown === start.file && line === 1 && column === 1;
      if (!isPlaced && file && file !== shown && isUntouched)
        manuscript.cursor.value = { file, line };
      isPlaced = true;
      if (title !== book.record.peek().title)
        amend(manuscript.id, { title }).catch(() => undefined);
    }),
  ];
}

/** Puts a new book on the shelf, and opens it. */
export async function startBook(files: Files, folderName?: string): Promise<StoredBook> {
  return showNew(await StoredBook.create(files, words.untitled, folderName));
}

export function showNew(book: StoredBook): StoredBook {
  show(book);
  history.pushState(null, '', addressOf(book.manuscript.id));
  return book;
}

const held = (id: string) =>
  [openBook.peek(), ...stranded.peek()].find((book) => book?.manuscript.id === id);

/** Does something to any book on the shelf, open or not. */
export async function withBook(id: string, work: (book: StoredBook) => unknown): Promise<void> {
  const book = held(id) ?? (await StoredBook.open(id));
  if (!book) throw new Error(words.missing);
  await work(book);
  if (held(id) === book) return;
  stranded.value = [...stranded.peek(), book];
  await release(book);
}

async function followAddress(): Promise<void> {
  const address = location.hash;
  const id = new URLSearchParams(address.slice(1)).get('book');
  if (!id) return show(undefined);
  let reason = words.missing;
  const book =
    held(id) ??
    (await StoredBook.open(id).catch(({ message: cause }: Error) => {
      reason = fill(words.failed, { cause });
      return undefined;
    }));
  if (location.hash !== address) return book && release(book);
  show(book);
  if (book) return;
  history.replaceState(null, '', SHELF);
  notify(reason, { lasting: true });
}

/** Opens what the address names, or else the last book. On a first visit, it makes one. */
export async function resume(): Promise<void> {
  if (!location.hash) {
    const all = await allBooks().catch(() => []);
    const books = all.filter(({ deleted }) => !deleted);
    let id = (books.find((book) => book.id === lastPlace.peek()?.book) ?? books[0])?.id;
    if (all.length === 0) {
      const sample = await StoredBook.create(
        await pipeline.libraryFolder('starter'),
        words.untitled,
      );
      show(sample);
      isFirstVisit.value = true;
      id = sample.manuscript.id;
    }
    history.replaceState(null, '', id ? addressOf(id) : SHELF);
  }
  await followAddress();
  addEventListener('hashchange', () => void followAddress());
  // A tab that was frozen has missed the news.
  document.addEventListener('visibilitychange', () => void openBook.peek()?.save());
  addEventListener('beforeunload', (event) => {
    if ([openBook.peek(), ...stranded.peek()].some((book) => book?.isAtRisk))
      event.preventDefault();
  });
  eraseLongDeleted().catch(() => undefined);
}
