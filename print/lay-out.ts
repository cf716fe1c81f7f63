import type { Browser } from 'playwright-core';
import type { Edition } from '../src/model/edition.ts';
import type { Book } from '../src/model/book.ts';
import { findLosses } from './check/losses.ts';
import { readPdfText } from './check/pdf-text.ts';
import { finishPdf } from './finish.ts';
import { geometry, pageSetup } from './geometry.ts';
import type { Master } from './master.ts';
import { printToPdf } from './print-to-pdf.ts';

interface Job {
  browser: Browser;
  /** The edition's `print-preview.html`. */
  url: string;
  book: Book;
  edition: Edition;
  progress: (text: string) => void;
}

/** Sets one edition in pages, and checks that all its text is in the PDF. */
export async function layOut({ browser, url, book, edition, progress }: Job): Promise<Master> {
  const setup = pageSetup(book.settings.print, edition.page);
  const { trim } = setup;
  const set = await printToPdf(browser, url, progress);
  const { summary } = set;

  progress(`Checking ${summary.pages} pages`);
  const [proof, pdf] = await Promise.all([
    set.readProof().finally(() => set.close()),
    finishPdf(set.pdf, { book, edition, trim }),
  ]);
  const losses = findLosses(proof, await readPdfText(set.pdf, geometry(setup, summary.fitted)));
  return { ...summary, pdf, trim, messages: [...set.messages, ...losses] };
}
