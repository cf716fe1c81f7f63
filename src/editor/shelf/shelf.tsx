import {
  ClipboardPaste,
  Copy,
  Download,
  Ellipsis,
  FileText,
  FolderOpen,
  FolderSync,
  type LucideIcon,
  PenLine,
  Trash2,
} from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { openInPlace } from '../folder/choose.ts';
import { canUseFolders } from '../folder/follow.ts';
import { chooseFiles, chooseFolder } from '../open/open.tsx';
import { startFromPaste } from '../open/paste.tsx';
import type { BookRecord } from '../store/database.ts';
import { useStoreChanges } from '../store/changes.ts';
import { allBooks, DAYS_KEPT_DELETED, readBook } from '../store/records.ts';
import { Button } from '../ui/button.tsx';
import { ago } from '../ui/formats.ts';
import { Menu } from '../ui/menu.tsx';
import { notify } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { duplicate, eraseForGood, putBack, remove, rename } from './actions.ts';
import { backUp } from './backup.ts';
import { Cover } from './cover.tsx';
import { addressOf, withBook } from './session.ts';
import { Templates } from './templates.tsx';
import { words } from './words.ts';
import './shelf.css';

const tried = (work: () => Promise<unknown>) => () =>
  void work().catch(({ message: cause }: Error) =>
    notify(fill(words.failed, { cause }), { lasting: true }),
  );

const WAYS_IN: [LucideIcon, string, string, () => Promise<void>][] = [
  [FileText, words.openFile, words.openFileHint, chooseFiles],
  [ClipboardPaste, words.paste, words.pasteHint, startFromPaste],
  [FolderOpen, words.openFolder, words.openFolderHint, chooseFolder],
];
if (canUseFolders)
  WAYS_IN.push([FolderSync, words.workInFolder, words.workInFolderHint, openInPlace]);

export function Shelf() {
  const listed = () => allBooks().catch(tellOfFailure);
  const all = useAnswer(listed, [useStoreChanges()]);
  const [books, deleted] = [
    all?.filter((book) => !book.deleted),
    all?.filter((book) => book.deleted),
  ];
  const heading = useRef<HTMLHeadingElement>(null);
  // On arriving, and when the book whose menu had the focus has gone.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [all]);
  if (!all) return null;

  return (
    <div class="sheet shelf">
      <section class="stack">
        <header class="sheet-heading">
          <h2 ref={heading} tabIndex={-1}>
            {words.yours}
          </h2>
          <p>{books?.length ? words.livesHere : words.noBooks}</p>
        </header>
        <ul class="books">
          {books?.map((book) => (
            <ShelvedBook key={book.id} book={book} />
          ))}
        </ul>
        {!!deleted?.length && <Deleted books={deleted} />}
      </section>

      <div class="beginnings">
        <section class="stack">
          <header class="sheet-heading">
            <h2>{words.bring}</h2>
            <p>{words.bringHint}</p>
          </header>
          <div class="ways-in">
            {WAYS_IN.map(([Icon, label, hint, open]) => (
              <button key={label} onClick={tried(open)}>
                <Icon aria-hidden />
                <strong>{label}</strong>
                <small class="hint">{hint}</small>
              </button>
            ))}
          </div>
        </section>

        <section class="stack">
          <h2>{words.start}</h2>
          <Templates />
        </section>
      </div>
    </div>
  );
}

function tellOfFailure({ message: cause }: Error): BookRecord[] {
  notify(fill(words.unreadable, { cause }), { lasting: true });
  return [];
}

function ShelvedBook({ book }: { book: BookRecord }) {
  const { id, title, changed, folderName } = book;
  const read = async () => ({ files: (await readBook(id))?.files ?? new Map(), folderName });
  return (
    <li>
      <a href={addressOf(id)}>
        <Cover key={changed} title={title} read={read} />
        <strong>{title}</strong>
        <small class="hint">{fill(words.edited, { when: ago(changed) })}</small>
      </a>
      <Menu
        icon={Ellipsis}
        label={fill(words.actions, { title })}
        items={[
          { label: words.rename, icon: PenLine, run: tried(() => rename(book)) },
          { label: words.duplicate, icon: Copy, run: tried(() => duplicate(book)) },
          { label: words.backUp, icon: Download, run: tried(() => withBook(id, backUp)) },
          'rule',
          { label: words.delete, icon: Trash2, run: tried(() => remove(book)) },
        ]}
      />
    </li>
  );
}

function Deleted({ books }: { books: BookRecord[] }) {
  return (
    <details class="deleted">
      <summary>{words.lately}</summary>
      <p class="hint">{fill(words.latelyHint, { days: DAYS_KEPT_DELETED })}</p>
      {books.map((book) => (
        <div class="row" role="group" aria-label={book.title} key={book.id}>
          <span class="spacer">{book.title}</span>
          <Button onClick={tried(() => putBack(book))}>{words.putBack}</Button>
          <Button onClick={tried(() => eraseForGood(book))}>{words.erase}</Button>
        </div>
      ))}
    </details>
  );
}
