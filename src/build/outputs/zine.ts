import { PAPER_NAMES, paperLabel } from '../../../print/sheets/paper.ts';
import type { Sides, ZineFile } from '../../../print/sheets/zines.ts';
import type { Book } from '../../model/book.ts';
import type { Download } from '../../model/downloads.ts';
import { fill } from '../../words/fill.ts';
import type { Output } from './output.ts';

function zineFiles({ settings: { zine } }: Book): ZineFile[] {
  const inks = zine.grey ? [false, true] : [false];
  const passes: Sides[] = zine.duplex === 'manual' ? ['both', 'fronts', 'backs'] : ['both'];
  return PAPER_NAMES.flatMap((paper): ZineFile[] => [
    ...inks.flatMap((grey): ZineFile[] => {
      const stem = `zine-${paper}${grey ? '-grey' : ''}`;
      const folded = passes.map((sides): ZineFile => {
        const file = sides === 'both' ? `pdf/${stem}.pdf` : `pdf/${stem}-${sides}.pdf`;
        return { type: 'zine', file, paper, grey, sides };
      });
      const mini: ZineFile = { type: 'mini-zine', file: `pdf/mini-${stem}.pdf`, paper, grey };
      return zine.mini ? [...folded, mini] : folded;
    }),
    { type: 'duplex-test', file: `pdf/duplex-test-${paper}.pdf`, paper, grey: false },
  ]);
}

function downloads(book: Book): Download[] {
  const { words } = book.settings;

  function label(zine: ZineFile): string {
    const paper = paperLabel(zine.paper, words);
    if (zine.type === 'mini-zine' && zine.grey) return fill(words.fileGrey, { paper });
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
    {
      title: words.fileMini,
      use: words.fileMiniUse,
      sketch: 'crease',
      guide: 'mini-zine',
      links: links(({ type }) => type === 'mini-zine'),
    },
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
