import type { Book, Chapter } from '../../src/model/book.ts';
import { BookError } from '../../src/model/error.ts';
import type { Master } from '../master.ts';
import { addFormFields } from './form-fields.ts';
import { imposeAlone, pageRange } from './impose.ts';
import { MM, type Paper, PAPERS, turnedLike } from './paper.ts';
import { artworkOf, SheetPdf } from './sheet-pdf.ts';

/** A worksheet's pages, or those of another chapter that have a character sheet, each enlarged to a sheet. */
export async function makeWorksheet(master: Master, book: Book, chapter: Chapter, paper: Paper) {
  const span = master.chapters.find(({ slug }) => slug === chapter.slug);
  if (!span) {
    throw new BookError(
      `${chapter.file} has \`worksheet: true\`, but none of it is in the printed book.`,
    );
  }
  const size = turnedLike(master.trim, PAPERS[paper]);
  const sheets = await SheetPdf.create(await artworkOf(master), book);
  for (const page of pageRange(span.firstPage, span.lastPage)) {
    const fields = master.formFields.filter((field) => field.page === page);
    if (chapter.worksheet ? master.blanks.includes(page) : fields.length === 0) continue;
    const placed = imposeAlone(page, master.trim, size, book.settings.zine.margin * MM);
    addFormFields(sheets.document, sheets.addSide(size, [placed]), fields, placed.box);
  }
  return sheets.save();
}
