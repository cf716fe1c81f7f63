import { useEffect } from 'preact/hooks';
import { DropTarget } from '../open/drop-target.tsx';
import { openBook } from '../shelf/session.ts';
import { Notices } from '../ui/notices.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { fill } from '../ui/translation.ts';
import { Alerts } from './alerts.tsx';
import { Masthead } from './masthead.tsx';
import { words } from './words.ts';
import { Workspace } from './workspace.tsx';
import './frame.css';

const Shelf = onDemand<object>(async () => (await import('../shelf/shelf.tsx')).Shelf);

export function App() {
  const book = openBook.value;
  const title = book?.record.value.title ?? words.books;
  useEffect(() => void (document.title = fill(words.pageTitle, { title })), [title]);
  return (
    <div class="app">
      <header>
        <Masthead />
        <Alerts />
        <DropTarget />
      </header>
      {book ? (
        <Workspace key={book} manuscript={book.manuscript} />
      ) : (
        <main class="workspace">
          <Shelf />
        </main>
      )}
      <Notices />
    </div>
  );
}
