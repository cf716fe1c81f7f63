import { effect, untracked } from '@preact/signals';
import { settingsFileIn, withSetting } from '../../book/settings/edit.ts';
import { amend } from '../store/records.ts';
import type { StoredBook } from '../store/stored-book.ts';

/** Notes the id of a site that has been downloaded. Its readers' rolls and sheets are stored under it. */
export async function noteSiteId(book: StoredBook, siteId: string): Promise<void> {
  book.record.value = { ...book.record.peek(), siteId };
  await amend(book.manuscript.id, { siteId });
}

/** States that id once the book would get another, as from a new title. Returns a way to stop. */
export const keepSiteId = ({ manuscript, record }: StoredBook): (() => void) =>
  effect(() => {
    const [{ siteId }, { book, files, fault } = {}] = [record.peek(), manuscript.loaded.value];
    if (!siteId || !book || fault || files !== manuscript.files.peek()) return;
    if (book.settings.id !== undefined || book.id === siteId) return;
    const name = settingsFileIn(files.keys());
    const text = files.get(name) ?? '';
    if (typeof text !== 'string') return;
    untracked(() => manuscript.edit({ [name]: withSetting(text, ['id'], siteId) }));
  });
