import { catalogue, PRESS_FILES, type SheetFile } from '../../../print/sheets/catalogue.ts';
import type { Book } from '../../model/book.ts';
import { fill } from '../../words/fill.ts';
import type { Sketch } from './steps.ts';

/** Files that serve one purpose. */
export interface Offer {
  title: string;
  use: string;
  sketch: Sketch;
  links: { name: string; label: string }[];
}

/** The files in `downloads`, grouped by what a reader would do with them. */
export function offers(book: Book, downloads: string[]): Offer[] {
  const { words } = book.settings;
  const files = catalogue(book, ['pdf', 'zine', 'press']);

  function label(file: Exclude<SheetFile, { type: 'press' }>): string {
    const paper = file.paper === 'a4' ? words.paperA4 : words.paperLetter;
    if (file.type === 'mini-zine' && file.grey) return fill(words.fileGrey, { paper });
    if (file.type !== 'zine' || file.sides === 'both') return paper;
    return fill(file.sides === 'fronts' ? words.fileFronts : words.fileBacks, { paper });
  }

  const links = (wanted: (file: SheetFile) => boolean) =>
    files.flatMap((file) =>
      file.type !== 'press' && wanted(file) ? [{ name: file.name, label: label(file) }] : [],
    );

  const all: Offer[] = [
    {
      title: words.fileZine,
      use: words.fileZineUse,
      sketch: 'zine',
      links: links((file) => file.type === 'zine' && !file.grey),
    },
    {
      title: words.fileGreyZine,
      use: words.fileGreyZineUse,
      sketch: 'grey',
      links: links((file) => file.type === 'zine' && file.grey),
    },
    {
      title: words.fileTest,
      use: words.fileTestUse,
      sketch: 'test',
      links: links((file) => file.type === 'duplex-test'),
    },
    {
      title: words.fileBooklet,
      use: words.fileBookletUse,
      sketch: 'booklet',
      links: [{ name: 'booklet.pdf', label: words.fileBookletOpen }],
    },
    {
      title: words.fileMini,
      use: words.fileMiniUse,
      sketch: 'crease',
      links: links((file) => file.type === 'mini-zine'),
    },
    ...book.chapters.map((chapter): Offer => ({
      title: chapter.title,
      use: words.fileWorksheetUse,
      sketch: 'worksheet',
      links: links((file) => file.type === 'worksheet' && file.chapter === chapter),
    })),
    {
      title: words.filePress,
      use: words.filePressUse,
      sketch: 'press',
      links: [
        { name: PRESS_FILES.interior, label: words.filePressInterior },
        { name: PRESS_FILES.cover, label: words.filePressCover },
        { name: PRESS_FILES.report, label: words.filePressReport },
      ],
    },
  ];
  return all
    .map((offer) => ({
      ...offer,
      links: offer.links.filter(({ name }) => downloads.includes(name)),
    }))
    .filter((offer) => offer.links.length > 0);
}
