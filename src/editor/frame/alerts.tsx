import { Download } from 'lucide-preact';
import { FolderAlerts } from '../folder/alerts.tsx';
import { chooseFiles } from '../open/open.tsx';
import { backUp } from '../shelf/backup.ts';
import { isFirstVisit, openBook, SHELF, unsavedBooks } from '../shelf/session.ts';
import { isFull } from '../store/stored-book.ts';
import { Banner } from '../ui/banner.tsx';
import { Button } from '../ui/button.tsx';
import { fill } from '../ui/translation.ts';
import { words } from './words.ts';

function adviceOn(failure: Error | undefined): string {
  if (isFull(failure)) return words.storeFull;
  if (failure?.name === 'VersionError') return words.storeNewer;
  return fill(words.storeFailed, { cause: failure?.message ?? '' });
}

export function Alerts() {
  const book = openBook.value;
  return (
    <>
      {unsavedBooks.value.map((unsaved) => {
        const title = unsaved.manuscript.book.value?.title ?? unsaved.record.value.title;
        const text = `${fill(words.unsaved, { title })} ${adviceOn(unsaved.failure.value)}`;
        return (
          <Banner key={unsaved} kind="error" text={text}>
            <Button icon={Download} onClick={() => backUp(unsaved)}>
              {words.backUp}
            </Button>
          </Banner>
        );
      })}
      {book && <FolderAlerts book={book} />}
      {isFirstVisit.value && (
        <Banner kind="note" text={words.welcome} onDismiss={() => (isFirstVisit.value = false)}>
          <Button onClick={() => void chooseFiles()}>{words.welcomeOpen}</Button>
          <Button onClick={() => (location.hash = SHELF)}>{words.welcomeNew}</Button>
        </Banner>
      )}
    </>
  );
}
