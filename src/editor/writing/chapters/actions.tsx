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
  canMove,
  hasSecretInTitle,
  neighbourOf,
  orderOf,
  withChapter,
  withChapterAt,
  withoutChapter,
  withTitle,
} from './edits.ts';
import { chooseIcon } from '../icons/icon-dialog.tsx';
import { MatterUnreadable, withMatter } from './matter.ts';
import { reshape } from './reshape.ts';

/** The order of chapters is in the settings, so nothing is changed while those can't be read. */
async function attempt(run: () => Promise<void> | void): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (error instanceof NotText || error instanceof MatterUnreadable) notify(error.message);
    else if (error instanceof BookError) notify(words.mendSettingsFirst);
    else throw error;
  }
}

const change: typeof reshape = (...given) => attempt(() => reshape(...given));

const titleOf = (manuscript: Manuscript, file: string) =>
  manuscript.book.peek()?.chapters.find((chapter) => chapter.file === file)?.title ?? file;

export async function addChapter(manuscript: Manuscript): Promise<void> {
  const title = await askText({
    title: words.addChapter,
    label: words.chapterTitle,
    action: words.add,
  });
  if (!title) return;
  await change(
    manuscript,
    (open) => withChapter(open, title, manuscript.file.peek()),
    ({ file, changes }) => {
      manuscript.edit(changes);
      manuscript.goTo({ file, line: manuscript.text(file)?.split('\n').length ?? 1 });
    },
  );
}

export async function renameChapter(manuscript: Manuscript, old: string): Promise<void> {
  if (hasSecretInTitle(manuscript.text(old) ?? '')) {
    notify(words.secretInTitle);
    return manuscript.goTo({ file: old, line: 1 });
  }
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
  await change(
    manuscript,
    (open) => withTitle(open, old, title, data.has('moves')),
    ({ file, changes }) => {
      const cursor = manuscript.cursor.peek();
      sweep(manuscript, changes, fill(words.renamed, { title }));
      if (cursor.file === old) manuscript.goTo({ ...cursor, file });
    },
  );
}

export const deleteChapter = (manuscript: Manuscript, file: string): Promise<void> =>
  change(
    manuscript,
    (open) => ({ changes: withoutChapter(open, file) }),
    ({ changes }) =>
      sweep(manuscript, changes, fill(words.deleted, { title: titleOf(manuscript, file) })),
  );

export const placeChapter = (
  manuscript: Manuscript,
  file: string,
  side: 'before' | 'after',
  other: string,
): Promise<void> =>
  change(
    manuscript,
    (open) => ({ changes: withChapterAt(open, file, side, other) }),
    ({ changes }, open) => {
      manuscript.edit(changes);
      const order = orderOf({ ...open, files: manuscript.files.peek() });
      announce(
        fill(words.moved, {
          title: titleOf(manuscript, file),
          n: order.indexOf(file) + 1,
          all: order.length,
        }),
      );
    },
  );

export const moveChapter = (manuscript: Manuscript, file: string, step: -1 | 1): Promise<void> =>
  attempt(async () => {
    const [files, book] = [manuscript.files.peek(), manuscript.book.peek()];
    const other = book && neighbourOf({ files, book }, file, step);
    if (other) await placeChapter(manuscript, file, step > 0 ? 'after' : 'before', other);
  });

export const setMatter = (
  manuscript: Manuscript,
  file: string,
  key: string,
  value: string | boolean | undefined,
): Promise<void> =>
  attempt(() =>
    manuscript.edit({
      [file]: withMatter(textToEdit(manuscript.files.peek(), file), key, value, file),
    }),
  );

export async function chooseOrnament(manuscript: Manuscript, file: string): Promise<void> {
  const icon = await chooseIcon();
  if (icon) await setMatter(manuscript, file, 'icon', icon);
}
