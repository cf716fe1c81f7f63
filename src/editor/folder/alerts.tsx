import { storeChanged } from '../store/changes.ts';
import type { StoredBook } from '../store/stored-book.ts';
import { Banner } from '../ui/banner.tsx';
import { Button } from '../ui/button.tsx';
import { fill } from '../ui/translation.ts';
import { leaveFolder } from './choose.ts';
import { folder } from './follow.ts';
import { words } from './words.ts';

/** Says whatever is keeping the book from its folder. */
export function FolderAlerts({ book }: { book: StoredBook }) {
  if (!folder.value) return null;
  const { handle, isLocked, failure, conflicts: [conflict] = [] } = folder.value;
  const [{ id }, { name }] = [book.manuscript, handle];
  const leave = <Button onClick={() => void leaveFolder(id)}>{words.leave}</Button>;
  const allow = () => handle.requestPermission({ mode: 'readwrite' }).then(() => storeChanged(id));

  if (isLocked) {
    return (
      <Banner kind="warning" text={fill(words.locked, { name })}>
        <Button kind="primary" onClick={() => void allow()}>
          {words.allow}
        </Button>
        {leave}
      </Banner>
    );
  }
  if (failure) {
    return (
      <Banner kind="error" text={fill(words.failed, { name, cause: failure.message })}>
        {leave}
      </Banner>
    );
  }
  if (!conflict) return null;
  const compare = async () => (await import('./conflict.tsx')).askAbout(book, conflict);
  return (
    <Banner kind="warning" text={fill(words.conflict, { file: conflict.file })}>
      <Button kind="primary" onClick={() => void compare()}>
        {words.compare}
      </Button>
    </Banner>
  );
}
