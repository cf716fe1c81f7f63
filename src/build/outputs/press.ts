import { isSelfCovered, PRESS_FILES } from '../../../print/sheets/shops.ts';
import type { Book } from '../../model/book.ts';
import type { Output } from './output.ts';

const inFolder = (name: string) => `pdf/${name}`;

function links({ settings }: Book) {
  const { words } = settings;
  const link = (name: string, label: string) => ({ file: inFolder(name), label });
  const pages = isSelfCovered(settings)
    ? [link(PRESS_FILES.book, words.filePressBook)]
    : [
        link(PRESS_FILES.interior, words.filePressInterior),
        link(PRESS_FILES.cover, words.filePressCover),
      ];
  return [...pages, link(PRESS_FILES.report, words.filePressReport)];
}

/** Files for a print shop, and a report on them. */
export const press: Output = {
  name: 'press',
  medium: 'print',
  byDefault: false,
  files: (book) => links(book).map(({ file }) => file),

  downloads(book) {
    const { filePress: title, filePressUse: use } = book.settings.words;
    return [{ title, use, sketch: 'press', links: links(book) }];
  },

  async make({ book, edition, master, host, progress }) {
    const { makePressFiles } = await import('../../../print/sheets/press.ts');
    const { files, messages } = await makePressFiles(await master(), book, edition, {
      host,
      progress,
    });
    const entries = Object.entries(files).map(([name, file]) => [inFolder(name), file] as const);
    return { files: Object.fromEntries(entries), messages };
  },
};
