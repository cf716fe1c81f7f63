import type { PDFDocument } from '@cantoo/pdf-lib';
import type { Book, Message } from '../src/model/book.ts';
import type { Edition } from '../src/model/edition.ts';
import { bookWarning } from '../src/model/messages.ts';
import { undescribedPictures } from '../src/pictures/undescribed.ts';
import { makeAccessible } from './accessible/index.ts';
import type { Master } from './master.ts';
import { addFormFields } from './sheets/form-fields.ts';

const PLACES_NAMED = 3;

/** The master without its bleed. Copying its pages to a new PDF would drop tags, bookmarks and links. */
export async function openTrimmed(master: Master): Promise<PDFDocument> {
  const pdf = await master.open();
  for (const page of pdf.getPages()) {
    const { x, y, width, height } = page.getTrimBox();
    page.setMediaBox(x, y, width, height);
    page.setCropBox(x, y, width, height);
    page.setBleedBox(x, y, width, height);
  }
  return pdf;
}

/** The PDF to read and fill in, or to print at its own size. A warning says what keeps it from being PDF/UA-1. */
export async function makeBooklet(
  master: Master,
  book: Book,
  edition: Edition,
): Promise<{ pdf: Uint8Array; messages: Message[] }> {
  const places = undescribedPictures(book, edition);
  const more = places.length > PLACES_NAMED ? ` and ${places.length - PLACES_NAMED} more` : '';
  const named = `a picture has no alt text at ${places.slice(0, PLACES_NAMED).join(', ')}${more}`;
  const document = await openTrimmed(master);
  document.getPages().forEach((page, at) => {
    const fields = master.formFields.filter((field) => field.page === at + 1);
    addFormFields(document, page, fields, page.getTrimBox());
  });
  const faults = makeAccessible(document, places.length > 0 ? [named] : []);
  const pdf = await document.save({ objectsPerTick: Infinity });
  if (faults.length === 0) return { pdf, messages: [] };
  const message = `The booklet is not marked as an accessible PDF, since ${faults.join('; ')}.`;
  return { pdf, messages: [bookWarning('pdf-accessible', message)] };
}
