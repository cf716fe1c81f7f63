import { ParseSpeeds, PDFDocument } from '@cantoo/pdf-lib';

// A PDF is changed in place. Copying its pages to a new one would drop tags, bookmarks and links.

export const loadPdf = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest });

export const savePdf = (pdf: PDFDocument): Promise<Uint8Array> =>
  pdf.save({ objectsPerTick: Infinity, updateFieldAppearances: false });
