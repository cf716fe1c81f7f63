import {
  Check,
  Download,
  FolderSync,
  ShieldAlert,
  ShieldCheck,
  TriangleAlert,
} from 'lucide-preact';
import { keepInFolder, leaveFolder } from '../folder/choose.ts';
import { canUseFolders, folder } from '../folder/follow.ts';
import { isKeptOffline } from '../offline/releases.ts';
import { backUp } from '../shelf/backup.ts';
import { isLasting, makeLasting } from '../store/lasting.ts';
import type { StoredBook } from '../store/stored-book.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';
import { ago } from '../ui/formats.ts';
import { fill } from '../ui/translation.ts';
import { words } from './words.ts';
import { useState } from 'preact/hooks';

/** Says where the book is saved, and opens the whole story. */
export function SaveStatus({ book }: { book: StoredBook }) {
  const { handle, isLocked, failure, conflicts } = folder.value ?? {};
  const isInFolder = handle && !isLocked && !failure && !conflicts?.length;
  const saved = isInFolder ? fill(words.savedTo, { name: handle.name }) : words.savedHere;
  const hasFailed = !!book.failure.value;
  const explain = () => showDialog((close) => <Safety book={book} onClose={() => close()} />);
  return (
    <Button
      kind="quiet"
      class={`save-status ${hasFailed ? 'failed' : ''}`}
      icon={hasFailed ? TriangleAlert : Check}
      data-saving={book.isSaving.value}
      aria-haspopup="dialog"
      onClick={() => void explain()}
    >
      {hasFailed ? words.notSaved : saved}
    </Button>
  );
}

function Safety({ book, onClose }: { book: StoredBook; onClose: () => void }) {
  const { id, backedUp } = book.record.value;
  const name = folder.value?.handle.name;
  const [wasRefused, setRefused] = useState(false);
  const Shield = isLasting.value ? ShieldCheck : ShieldAlert;
  return (
    <Dialog title={words.safetyTitle} onClose={onClose}>
      <p>
        {words.livesHere} {isKeptOffline.value && words.worksOffline}
      </p>
      <div class="safeguard">
        <Download aria-hidden />
        <p>
          <strong>
            {backedUp ? fill(words.backedUp, { when: ago(backedUp) }) : words.noBackup}
          </strong>{' '}
          {words.aboutBackup}
        </p>
        <Button kind="primary" autofocus onClick={() => backUp(book)}>
          {words.backUp}
        </Button>
      </div>
      <div class="safeguard">
        <Shield aria-hidden />
        <p role="status">
          <strong>{isLasting.value ? words.lasting : words.notLasting}</strong>{' '}
          {!isLasting.value && (wasRefused ? words.lastingRefused : words.aboutLasting)}
        </p>
        {!isLasting.value && (
          <Button onClick={() => void makeLasting({ again: true }).then((is) => setRefused(!is))}>
            {words.askLasting}
          </Button>
        )}
      </div>
      {canUseFolders && (
        <div class="safeguard">
          <FolderSync aria-hidden />
          <p>
            <strong>{name ? fill(words.inFolder, { name }) : words.noFolder}</strong>{' '}
            {words.aboutFolder}
          </p>
          <Button onClick={() => void (name ? leaveFolder(id) : keepInFolder(id))}>
            {name ? words.leaveFolder : words.chooseFolder}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
