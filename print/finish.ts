import { type PDFDocument, PDFName, ReadingDirection } from '@cantoo/pdf-lib';
import type { Edition } from '../src/model/edition.ts';
import type { Book } from '../src/model/book.ts';
import { direction } from '../src/words/direction.ts';
import { BLEED, type Master } from './master.ts';
import { loadPdf } from './pdf-objects.ts';

/** Opens Chromium's PDF, and gives it exact page boxes and the book's metadata. */
export async function openFinished(
  bytes: Uint8Array,
  { book, edition, trim }: { book: Book; edition: Edition; trim: Master['trim'] },
): Promise<PDFDocument> {
  const pdf = await loadPdf(bytes);
  const [width, height] = [trim.width + 2 * BLEED, trim.height + 2 * BLEED];
  for (const page of pdf.getPages()) {
    // Chromium rounds the sheet's size, and draws from its top left corner.
    const foot = page.getHeight() - height;
    page.setMediaBox(0, foot, width, height);
    page.setBleedBox(0, foot, width, height);
    page.setTrimBox(BLEED, foot + BLEED, trim.width, trim.height);
  }

  const { authors, subtitle, blurb, language } = book.settings;
  pdf.setTitle(book.title, { showInWindowTitleBar: true });
  if (authors.length > 0) pdf.setAuthor(authors.join(', '));
  const subject = subtitle ?? blurb;
  if (subject) pdf.setSubject(subject);
  if (book.editions.length > 1) pdf.setKeywords([edition.title]);
  pdf.setLanguage(language);
  pdf.setCreator('Rollfold');
  pdf.catalog.set(PDFName.of('PageLayout'), PDFName.of('TwoPageRight'));
  if (direction(language) === 'rtl') {
    pdf.catalog.getOrCreateViewerPreferences().setReadingDirection(ReadingDirection.R2L);
  }
  return pdf;
}
