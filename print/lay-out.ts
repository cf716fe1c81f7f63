import type { SiteEdition } from '../src/model/site.ts';
import { findLosses } from './check/losses.ts';
import { geometry, pageSetup } from './geometry.ts';
import type { Master } from './master.ts';
import type { Printer, PrintJob } from './printer.ts';

/** Sets one edition in pages, and checks that all its text is in the PDF. */
export async function layOut(
  printer: Printer,
  job: PrintJob,
  { book, edition }: Pick<SiteEdition, 'book' | 'edition'>,
): Promise<Master> {
  const setup = pageSetup(book.settings.print, edition.page);
  const { trim } = setup;
  // The PDF library is slow to load, and this thread is free while the browser works.
  const [printout, { openFinished }] = await Promise.all([
    printer.print(job),
    import('./finish.ts'),
  ]);
  const { summary, pdf: bytes } = printout;

  job.progress(`Checking ${summary.pages} pages`);
  const reading = printout.readText(geometry(setup, summary.fitted));
  const proving = printout.readProof();
  const messages = Promise.all([proving, reading]).then(([proof, text]) => [
    ...printout.messages,
    ...findLosses(proof, text),
  ]);
  // A failure is met when the messages are read.
  messages.catch(() => {});
  // The browser gives back its memory before the outputs take theirs.
  await proving;
  const open = () => openFinished(bytes, { book, edition, trim });
  return { ...summary, open, trim, messages };
}
