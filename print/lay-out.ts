import type { Browser } from 'playwright-core';
import type { Edition } from '../src/model/edition.ts';
import type { Book } from '../src/model/book.ts';
import { findLosses } from './check/losses.ts';
import { readText, startTextReader } from './check/text-reader.ts';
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
  const set = await printToPdf(browser, url, progress, () => {
    // Both are slow to load.
    startTextReader();
    void import('./finish.ts');
  });
  const { summary, pdf: bytes } = set;

  progress(`Checking ${summary.pages} pages`);
  const reading = readText({ bytes, geometry: geometry(setup, summary.fitted) });
  const proving = set.readProof().finally(() => set.close());
  const messages = Promise.all([proving, reading]).then(([proof, text]) => [
    ...set.messages,
    ...findLosses(proof, text),
  ]);
  // A failure is met when the messages are read.
  messages.catch(() => {});
  // The browser gives back its memory before the outputs take theirs.
  await proving;
  const { openFinished } = await import('./finish.ts');
  const open = () => openFinished(bytes, { book, edition, trim });
  return { ...summary, open, trim, messages };
}
