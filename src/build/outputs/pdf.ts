import { type Paper, PAPER_NAMES, paperLabel } from '../../../print/sheets/paper.ts';
import type { Book, Chapter } from '../../model/book.ts';
import type { Download } from '../../model/downloads.ts';
import type { Made, Output } from './output.ts';

const BOOKLET = 'pdf/booklet.pdf';

/** Other outputs' files that end in the name of a paper. */
const TAKEN = ['zine', 'mini-zine', 'duplex-test'];

const worksheets = ({ chapters }: Book) => chapters.filter(({ worksheet }) => worksheet);

const worksheetFile = ({ slug }: Chapter, paper: Paper) =>
  `pdf/${TAKEN.includes(slug) ? `${slug}.worksheet` : slug}-${paper}.pdf`;

function downloads(book: Book): Download[] {
  const { words } = book.settings;
  return [
    {
      title: words.fileBooklet,
      use: words.fileBookletUse,
      sketch: 'booklet',
      links: [{ file: BOOKLET, label: words.fileBookletOpen }],
    },
    ...worksheets(book).map((chapter): Download => ({
      title: chapter.title,
      use: words.fileWorksheetUse,
      sketch: 'worksheet',
      links: PAPER_NAMES.map((paper) => ({
        file: worksheetFile(chapter, paper),
        label: paperLabel(paper, words),
      })),
    })),
  ];
}

/** The booklet to read, and each worksheet at full size. */
export const pdf: Output = {
  name: 'pdf',
  medium: 'print',
  byDefault: true,
  files: (book) => downloads(book).flatMap(({ links }) => links.map(({ file }) => file)),
  downloads,

  async make(job) {
    const { makeBooklet } = await import('../../../print/booklet.ts');
    const { makeWorksheet } = await import('../../../print/sheets/worksheet.ts');
    const master = await job.master();
    job.progress('Tagging the booklet');
    const { pdf, messages } = await makeBooklet(master, job.book, job.edition);
    const files: Made['files'] = { [BOOKLET]: pdf };
    for (const chapter of worksheets(job.book)) {
      job.progress(`Enlarging ${chapter.title}`);
      for (const paper of PAPER_NAMES) {
        files[worksheetFile(chapter, paper)] = await makeWorksheet(
          master,
          job.book,
          chapter,
          paper,
        );
      }
    }
    return { files, messages };
  },
};
