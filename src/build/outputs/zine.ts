import { PAPER_NAMES, paperLabel } from '../../../print/sheets/paper.ts';
import type { Sides, ZineFile } from '../../../print/sheets/zines.ts';
import type { Book } from '../../model/book.ts';
import type { Download } from '../../model/downloads.ts';
import { fill } from '../../words/fill.ts';
import type { Output } from './output.ts';

/** What each format's one sheet is called. A booklet has one only as a mini-zine. */
const SHEET_NAMES = {
  booklet: 'mini-zine',
  mini: 'mini-zine',
  pamphlet: 'pamphlet',
  sheet: 'sheet',
};

function zineFiles({ settings: { zine, print } }: Book): ZineFile[] {
  const inks = zine.grey ? [false, true] : [false];
  const isBooklet = print.format === 'booklet';
  const passes: Sides[] = zine.duplex === 'manual' ? ['both', 'fronts', 'backs'] : ['both'];
  return PAPER_NAMES.flatMap((paper): ZineFile[] => {
    const sheets = inks.flatMap((grey): ZineFile[] => {
      const end = `${paper}${grey ? '-grey' : ''}`;
      const one: ZineFile = {
        type: 'one-sheet',
        file: `pdf/${SHEET_NAMES[print.format]}-${end}.pdf`,
        paper,
        grey,
      };
      if (!isBooklet) return [one];
      const folded = passes.map((sides): ZineFile => {
        const file = sides === 'both' ? `pdf/zine-${end}.pdf` : `pdf/zine-${end}-${sides}.pdf`;
        return { type: 'zine', file, paper, grey, sides };
      });
      return zine.mini ? [...folded, one] : folded;
    });
    const test: ZineFile = {
      type: 'duplex-test',
      file: `pdf/duplex-test-${paper}.pdf`,
      paper,
      grey: false,
    };
    return isBooklet ? [...sheets, test] : sheets;
  });
}

function oneSheet({ settings: { words, print } }: Book): Omit<Download, 'links'> {
  if (print.format === 'sheet')
    return { title: words.fileSheet, use: words.fileSheetUse, sketch: 'worksheet' };
  return print.format === 'pamphlet'
    ? {
        title: words.filePamphlet,
        use: words.filePamphletUse,
        sketch: 'pamphlet',
        guide: 'pamphlet',
      }
    : { title: words.fileMini, use: words.fileMiniUse, sketch: 'crease', guide: 'mini-zine' };
}

function downloads(book: Book): Download[] {
  const { words } = book.settings;

  function label(zine: ZineFile): string {
    const paper = paperLabel(zine.paper, words);
    if (zine.type === 'one-sheet' && zine.grey) return fill(words.fileGrey, { paper });
    if (zine.type !== 'zine' || zine.sides === 'both') return paper;
    return fill(zine.sides === 'fronts' ? words.fileFronts : words.fileBacks, { paper });
  }

  const links = (wanted: (zine: ZineFile) => boolean) =>
    zineFiles(book)
      .filter(wanted)
      .map((zine) => ({ file: zine.file, label: label(zine) }));

  const all: Download[] = [
    {
      title: words.fileZine,
      use: words.fileZineUse,
      sketch: 'zine',
      guide: 'zine',
      links: links(({ type, grey }) => type === 'zine' && !grey),
    },
    {
      title: words.fileGreyZine,
      use: words.fileGreyZineUse,
      sketch: 'grey',
      links: links(({ type, grey }) => type === 'zine' && grey),
    },
    {
      title: words.fileTest,
      use: words.fileTestUse,
      sketch: 'test',
      links: links(({ type }) => type === 'duplex-test'),
    },
    { ...oneSheet(book), links: links(({ type }) => type === 'one-sheet') },
  ];
  return all.filter((download) => download.links.length > 0);
}

/** Sheets to print at home and fold. */
export const zine: Output = {
  name: 'zine',
  medium: 'print',
  byDefault: true,
  files: (book) => zineFiles(book).map(({ file }) => file),
  downloads,

  async make({ book, master, host, progress }) {
    const { makeZines } = await import('../../../print/sheets/zines.ts');
    return makeZines(await master(), book, zineFiles(book), { host, progress });
  },
};
