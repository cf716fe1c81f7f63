import {
  CircleQuestionMark,
  Download,
  Ellipsis,
  FileText,
  LibraryBig,
  MonitorDown,
  Printer,
} from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { install } from '../offline/install.ts';
import { chooseFiles } from '../open/open.tsx';
import { backUp } from '../shelf/backup.ts';
import { openBook, SHELF } from '../shelf/session.ts';
import { preference } from '../state/preference.ts';
import { Button } from '../ui/button.tsx';
import { Menu } from '../ui/menu.tsx';
import { openManual } from './manual.ts';
import { SaveStatus } from './safety.tsx';
import { show } from './view.ts';
import { words } from './words.ts';

const SCHEMES = ['system', 'light', 'dark'] as const;
const scheme = preference<(typeof SCHEMES)[number]>('scheme', 'system');
scheme.subscribe((chosen) => (document.documentElement.dataset.scheme = chosen));

export function Masthead() {
  const book = openBook.value;
  const heading = useRef<HTMLHeadingElement>(null);
  // Whatever opened the book has gone, and the focus with it.
  useEffect(() => {
    if (book && document.activeElement === document.body) heading.current?.focus();
  }, [book]);
  return (
    <div class="masthead">
      <img src="icon.svg" alt="" width="28" height="28" />
      {book && (
        <a class="button quiet" href={SHELF}>
          <LibraryBig aria-hidden />
          <span>{words.books}</span>
        </a>
      )}
      <h1 ref={heading} tabIndex={-1}>
        {book ? (book.manuscript.book.value ?? book.record.value).title : 'Rollfold'}
      </h1>
      {book && <SaveStatus book={book} />}
      <span class="spacer" />
      {book && (
        <Button kind="quiet" class="backup" icon={Download} onClick={() => backUp(book)}>
          {words.backup}
        </Button>
      )}
      <Menu
        kind="quiet"
        icon={Ellipsis}
        label={words.more}
        items={[
          { label: words.open, icon: FileText, run: chooseFiles },
          !!book && { label: words.backUp, icon: Download, run: () => backUp(book) },
          !!install.value && { label: words.install, icon: MonitorDown, run: install.value },
          { label: words.manual, icon: CircleQuestionMark, run: openManual },
          'rule',
          { heading: words.colours },
          ...SCHEMES.map((each) => ({
            label: words[each],
            checked: each === scheme.value,
            run: () => (scheme.value = each),
          })),
        ]}
      />
      {book && (
        <Button kind="primary" icon={Printer} onClick={() => show('outputs')}>
          {words.outputs}
        </Button>
      )}
    </div>
  );
}
