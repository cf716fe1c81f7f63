import { batch } from '@preact/signals';
import { BookError } from '../../../model/error.ts';
import type { Manuscript } from '../../state/manuscript.ts';
import { NotText, textToEdit } from '../../state/text-to-edit.ts';
import { Answers, askText, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { announce, notify } from '../../ui/notices.tsx';
import { fill } from '../../ui/translation.ts';
import { sweep } from '../sweep.ts';
import { words } from '../words.ts';
import {
  type BookFiles,
  canMove,
  neighbourOf,
  orderOf,
  withChapter,
  withChapterAt,
  withMatter,
  withoutChapter,
  withTitle,
} from './edits.ts';
import { chooseIcon } from '../icons/icon-dialog.tsx';

/** The order of chapters is in the settings, so nothing is changed while those can't be read. */
function change(
  manuscript: Manuscript,
  run: (open: BookFiles) => void,
  refusal = words.mendSettingsFirst,
): void {
  const [files, book] = [manuscript.files.peek(), manuscript.book.peek()];
  try {
    if (!book) throw new BookError('The book has not loaded.');
    batch(() => run({ files, book }));
  } catch (error) {
    if (!(error instanceof BookError || error instanceof NotText)) throw error;
    notify(error instanceof NotText ? error.message : refusal);
  }
}

const titleOf = (manuscript: Manuscript, file: string) =>
  manuscript.book.peek()?.chapters.find((chapter) => chapter.file === file)?.title ?? file;

export async function addChapter(manuscript: Manuscript): Promise<void> {
  const title = await askText({
    title: words.addChapter,
    label: words.chapterTitle,
    action: words.add,
  });
  if (!title) return;
  change(manuscript, (open) => {
    const { file, changes } = withChapter(open, title, manuscript.file.peek());
    manuscript.edit(changes);
    manuscript.goTo({ file, line: manuscript.text(file)?.split('\n').length ?? 1 });
  });
}

export async function renameChapter(manuscript: Manuscript, old: string): Promise<void> {
  const book = manuscript.book.peek();
  const data = await showDialog<FormData>((close) => (
    <Dialog
      title={words.renameChapter}
      onClose={() => close()}
      onSubmit={close}
      actions={<Answers action={words.rename} onCancel={() => close()} />}
    >
      <Field label={words.chapterTitle}>
        {(control) => (
          <input
            {...control}
            name="title"
            defaultValue={titleOf(manuscript, old)}
            required
            pattern=".*\S.*"
            autofocus
            autocomplete="off"
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </Field>
      {book && canMove(book, old) && (
        <div>
          <label class="row">
            {/* Readers of a published book have its addresses, and what they saved is kept under them. */}
            <input type="checkbox" name="moves" defaultChecked={!book.settings.url} />
            {words.renameFile}
          </label>
          <p class="hint">{words.renameFileHint}</p>
        </div>
      )}
    </Dialog>
  ));
  if (!data) return;
  const title = (data.get('title') as string).trim();
  change(manuscript, (open) => {
    const cursor = manuscript.cursor.peek();
    const { file, changes } = withTitle(open, old, title, data.has('moves'));
    sweep(manuscript, changes, fill(words.renamed, { title }));
    if (cursor.file === old) manuscript.goTo({ ...cursor, file });
  });
}

export const deleteChapter = (manuscript: Manuscript, file: string): void =>
  change(manuscript, (open) =>
    sweep(
      manuscript,
      withoutChapter(open, file),
      fill(words.deleted, { title: titleOf(manuscript, file) }),
    ),
  );

export const placeChapter = (
  manuscript: Manuscript,
  file: string,
  side: 'before' | 'after',
  other: string,
): void =>
  change(manuscript, (open) => {
    manuscript.edit(withChapterAt(open, file, side, other));
    const order = orderOf({ ...open, files: manuscript.files.peek() });
    announce(
      fill(words.moved, {
        title: titleOf(manuscript, file),
        n: order.indexOf(file) + 1,
        all: order.length,
      }),
    );
  });

export const moveChapter = (manuscript: Manuscript, file: string, step: -1 | 1): void =>
  change(manuscript, (open) => {
    const other = neighbourOf(open, file, step);
    if (other) placeChapter(manuscript, file, step > 0 ? 'after' : 'before', other);
  });

export const setMatter = (
  manuscript: Manuscript,
  file: string,
  key: string,
  value: unknown,
): void =>
  change(
    manuscript,
    ({ files }) => manuscript.edit({ [file]: withMatter(textToEdit(files, file), key, value) }),
    words.matterUnreadable,
  );

export async function chooseOrnament(manuscript: Manuscript, file: string): Promise<void> {
  const icon = await chooseIcon();
  if (icon) setMatter(manuscript, file, 'icon', icon);
}
