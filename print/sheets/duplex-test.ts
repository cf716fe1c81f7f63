import { grayscale, PDFDocument } from '@cantoo/pdf-lib';
import type { Book } from '../../src/model/book.ts';
import { cached, contentName } from '../../src/model/digest.ts';
import type { Host } from '../../src/model/host.ts';
import { printItWords } from '../../src/words/print-it.ts';
import { loadPdf } from '../pdf-objects.ts';
import { readArtwork } from './sheet-pdf.ts';
import { makeZine } from './folded.ts';
import { canSet, embedLettering } from './lettering.ts';
import { MM, type Size } from './paper.ts';

const CAPTIONS = ['testFront', 'testUpright', 'testFrame', 'testBack'] as const;

const ARROW = 'M0 0 L16 22 H5 V48 H-5 V22 H-16 Z';

/** A four-page zine, imposed like the real one, so that a wrong setting wastes only one sheet. */
export function makeDuplexTest(book: Book, paper: Size, host: Host): Promise<Uint8Array> {
  const key = contentName('duplex test', host.version, book.title, book.settings, paper);
  return cached(host, key, () => draw(book, paper, host));
}

async function draw(book: Book, paper: Size, host: Host): Promise<Uint8Array> {
  // These pages need no shrinking, so their frames show where the margin is.
  const margin = book.settings.zine.margin * MM;
  const trim = { width: paper.height / 2 - margin, height: paper.width - 2 * margin };
  const document = await PDFDocument.create();
  const font = await embedLettering(document, host);
  const middle = trim.width / 2;

  for (const [index, name] of CAPTIONS.entries()) {
    const page = document.addPage([trim.width, trim.height]);
    const number = String(index + 1);
    const translated = book.settings.words[name];
    page.drawRectangle({
      x: 0.5,
      y: 0.5,
      width: trim.width - 1,
      height: trim.height - 1,
      borderWidth: 1,
      borderColor: grayscale(0.4),
    });
    page.drawSvgPath(ARROW, { x: middle, y: trim.height - 25 * MM, color: grayscale(0) });
    page.drawText(number, {
      x: middle - font.widthOfTextAtSize(number, 160) / 2,
      y: trim.height / 2,
      size: 160,
      font,
    });
    page.drawText(canSet(font, translated) ? translated : printItWords[name], {
      x: 22 * MM,
      y: trim.height * 0.36,
      maxWidth: trim.width - 44 * MM,
      size: 16,
      lineHeight: 22,
      font,
    });
  }
  const artwork = readArtwork(await loadPdf(await document.save()));
  return makeZine({ book, artwork, trim, paper, closing: 0 }, 'both');
}
