import { settingsFileIn, withSetting } from '../../book/settings/edit.ts';
import { emptyBrowserCache } from '../../host/browser/cache.ts';
import { type Changes, type Files, withChanges } from '../state/files.ts';
import type { BookRecord } from '../store/database.ts';
import { amend, erase } from '../store/records.ts';
import { StoredBook } from '../store/stored-book.ts';
import { askText, confirm } from '../ui/dialog.tsx';
import { notifyWithUndo } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { withBook } from './session.ts';
import { words } from './words.ts';

type Listed = Pick<BookRecord, 'id' | 'title'>;

/** Sets the title in `book.yaml`, keeping its comments and order. */
function retitled(files: Files, title: string): Changes {
  const name = settingsFileIn(files.keys());
  const text = files.get(name) ?? 'version: 1\n';
  if (typeof text !== 'string') throw new Error(fill(words.settingsFaulty, { name }));
  return { [name]: withSetting(text, ['title'], title) };
}

export async function rename({ id, title: value }: Listed): Promise<void> {
  const { renameTitle, renameLabel: label, renameAction: action } = words;
  const title = await askText({ title: renameTitle, label, action, value });
  if (!title || title === value) return;
  await withBook(id, ({ manuscript }) => manuscript.edit(retitled(manuscript.files.peek(), title)));
  await amend(id, { title });
}

export const duplicate = (book: Listed): Promise<void> =>
  withBook(book.id, async ({ manuscript }) => {
    const [files, title] = [manuscript.files.peek(), fill(words.copyTitle, { title: book.title })];
    const copied = withChanges(files, retitled(files, title));
    const copy = await StoredBook.create(copied, title, manuscript.folderName);
    copy.close();
    const failure = copy.failure.peek();
    if (failure) throw failure;
  });

export const putBack = ({ id }: Listed): Promise<void> => amend(id, { deleted: undefined });

export async function remove(book: Listed): Promise<void> {
  await amend(book.id, { deleted: Date.now() });
  notifyWithUndo(fill(words.deleted, { title: book.title }), () => putBack(book));
}

export async function eraseForGood({ id, title }: Listed): Promise<void> {
  const question = { title: fill(words.eraseTitle, { title }), text: words.eraseText };
  if (!(await confirm({ ...question, action: words.erase }))) return;
  await erase(id);
  // It holds chapters and pictures too.
  await emptyBrowserCache();
}
