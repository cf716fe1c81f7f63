import { holdsSheet } from '../../blocks/sheet.ts';
import { type Paper, PAPER_NAMES, paperLabel } from '../../../print/sheets/paper.ts';
import type { Book, Chapter } from '../../model/book.ts';
import type { Download } from '../../model/downloads.ts';
import { cardDownloads, cardFiles, hasCards } from './cards.ts';
import type { Made, Output } from './output.ts';

const BOOKLET = 'pdf/booklet.pdf';

const worksheets = ({ chapters }: Book) =>
  chapters.filter(({ worksheet, tree }) => worksheet || holdsSheet(tree));

function worksheetFile(book: Book, { slug }: Chapter, paper: Paper): string {
  // Other files end in the name of a paper too.
  const taken =
    /^(zine|mini-zine|duplex-test)$/.test(slug) ||
    slug === book.settings.print.format ||
    (slug === 'cards' && hasCards(book));
  return `pdf/${taken ? `${slug}.worksheet` : slug}-${paper}.pdf`;
}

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
        file: worksheetFile(book, chapter, paper),
        label: paperLabel(paper, words),
      })),
    })),
    ...cardDownloads(book),
  ];
}

/** The booklet to read, each worksheet at full size, and the cards. */
export const pdf: Output = {
  name: 'pdf',
  medium: 'print',
  byDefault: true,
  files: (book) => downloads(book).flatMap(({ links }) => links.map(({ file }) => file)),
  downloads,

  async make(job) {
    const [master, { makeBooklet }, { makeWorksheet }] = await Promise.all([
      job.master(),
      import('../../../print/booklet.ts'),
      import('../../../print/sheets/worksheet.ts'),
    ]);
    job.progress('Tagging the booklet');
    const { pdf, messages } = await makeBooklet(master, job.book, job.edition);
    const files: Made['files'] = { [BOOKLET]: pdf };
    for (const chapter of worksheets(job.book)) {
      job.progress(`Enlarging ${chapter.title}`);
      for (const paper of PAPER_NAMES) {
        files[worksheetFile(job.book, chapter, paper)] = await makeWorksheet(
          master,
          job,
          chapter,
          paper,
        );
      }
    }
    const cards = await cardFiles(job);
    return { files: { ...files, ...cards.files }, messages: [...messages, ...cards.messages] };
  },
};
