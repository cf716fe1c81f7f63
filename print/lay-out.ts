import type { Browser } from 'playwright-core';
import type { Edition } from '../src/model/edition.ts';
import type { Book } from '../src/model/book.ts';
import { findLosses } from './check/losses.ts';
import { startTextReader } from './check/text-reader.ts';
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
  const readText = startTextReader();
  // These load while the browser works.
  const [set, { finishPdf }, { loadPdf }] = await Promise.all([
    printToPdf(browser, url, progress),
    import('./finish.ts'),
    import('./pdf-file.ts'),
  ]);
  const { summary, pdf: bytes } = set;

  progress(`Checking ${summary.pages} pages`);
  const messages = Promise.all([
    set.readProof().finally(() => set.close()),
    readText({ bytes, geometry: geometry(setup, summary.fitted) }),
  ]).then(([proof, text]) => [...set.messages, ...findLosses(proof, text)]);
  // A failure is met when the messages are read.
  messages.catch(() => {});
  const open = async () => finishPdf(await loadPdf(bytes), { book, edition, trim });
  return { ...summary, open, trim, messages };
}
