import type { StoredBook } from '../store/stored-book.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';
import { fill } from '../ui/translation.ts';
import { Comparison, Legend } from '../versions/comparison.tsx';
import { settle } from './follow.ts';
import type { Conflict } from './reconcile.ts';
import { words } from './words.ts';

export async function askAbout(book: StoredBook, conflict: Conflict): Promise<void> {
  const { file, theirs } = conflict;
  const mine = book.manuscript.files.peek().get(file);
  const sides = { then: words.onlyInFolder, now: words.onlyHere };
  const keep = await showDialog<'mine' | 'theirs'>((close) => (
    <Dialog
      title={fill(words.conflictTitle, { file })}
      size="large"
      onClose={() => close()}
      actions={
        <>
          <Button onClick={() => close('theirs')}>{words.keepFolder}</Button>
          <Button onClick={() => close('mine')}>{words.keepHere}</Button>
        </>
      }
    >
      <p tabIndex={-1} autofocus>
        {theirs === undefined && words.goneFromFolder} {mine === undefined && words.goneFromHere}{' '}
        {words.conflictText}
      </p>
      {typeof theirs === 'string' && typeof mine === 'string' && (
        <>
          <Legend sides={sides} />
          <Comparison then={theirs} now={mine} sides={sides} />
        </>
      )}
    </Dialog>
  ));
  if (keep) await settle(book, conflict, keep);
}
