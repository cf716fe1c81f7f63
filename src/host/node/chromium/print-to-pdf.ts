import type { Page } from 'playwright-core';
import type { Message } from '../../../model/book.ts';
import { BookError } from '../../../model/error.ts';
import { bookWarning, WHOLE_BOOK } from '../../../model/messages.ts';
import type { Place, Proof } from '../../../../print/pages/report.ts';
import type { PrintJob, Printout } from '../../../../print/printer.ts';
import { readText, startTextReader } from './text-reader.ts';

/** In milliseconds: hundreds of times what a page takes. */
const PATIENCE = 180_000;

/** HTML to PDF: loads the booklet in a page of its own, waits for Paged.js and prints. */
export async function printToPdf(
  page: Page,
  url: string,
  { progress, saved }: Pick<PrintJob, 'progress' | 'saved'>,
): Promise<Printout> {
  try {
    const refused = await confine(page, new URL(url).origin);
    if (saved) await page.exposeFunction('savedBookletPages', () => saved.read());
    const { summary, messages } = await watchLayout(page, url, progress);

    progress(`Writing ${summary.pages} pages`);
    const options = { preferCSSPageSize: true, printBackground: true, tagged: true, outline: true };
    const pdf = await page.pdf(options);
    return {
      summary,
      pdf,
      readText: (geometry) => readText({ bytes: pdf, geometry }),
      messages: [...messages, ...refusals(refused, messages)],
      readProof: () => readBack(page, saved).finally(() => page.close()),
    };
  } catch (error) {
    await page.close();
    throw error;
  }
}

/** Each part comes as one string: Playwright is slow to carry many small objects. */
async function readBack(page: Page, saved: PrintJob['saved']): Promise<Proof> {
  const [proof, pages] = await page.evaluate(async () => {
    const booklet = await window.booklet;
    return [JSON.stringify(booklet?.readProof()), booklet?.savePages()] as const;
  });
  if (pages) await saved?.write(pages);
  return JSON.parse(proof) as Proof;
}

/** Waits for the pages. Chromium itself can loop for ever on a layout, and no script could tell. */
async function watchLayout(page: Page, url: string, progress: (text: string) => void) {
  let latest: { number: number; place: Place } = {
    number: 1,
    place: WHOLE_BOOK,
  };
  const { promise: stalled, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    const message = `The browser never finished page ${latest.number}, which begins here. Look on it for a style of your own, such as a border on a table with a caption.`;
    const stuck = { rule: 'print-stuck', severity: 'error', ...latest.place, message } as const;
    reject(new BookError('The pages could not be laid out.', [stuck]));
  }, PATIENCE);

  async function layOut() {
    await page.exposeFunction('onBookletPage', (number: number, place: Place) => {
      latest = { number, place };
      timer.refresh();
      progress(`Laying out page ${number}`);
    });
    await page.goto(url, { timeout: 0 });
    // It is slow to load, and the browser is at work.
    startTextReader();
    return page.evaluate(async () => {
      if (!window.booklet) throw new Error('The script that makes the pages did not run.');
      const { summary, messages } = await window.booklet;
      return { summary, messages };
    });
  }
  return Promise.race([layOut(), stalled]).finally(() => clearTimeout(timer));
}

/** Lets the page load the book's own files and nothing else. The set fills with what it asked for. */
async function confine(page: Page, origin: string): Promise<Set<string>> {
  const refused = new Set<string>();
  await page.context().route(
    (url) => url.origin !== origin,
    (route) => {
      refused.add(route.request().url());
      return route.abort();
    },
  );
  return refused;
}

function refusals(urls: Set<string>, reported: Message[]): Message[] {
  return [...urls]
    .filter((url) => !reported.some(({ message }) => message.includes(url)))
    .map((url) =>
      bookWarning(
        'print-remote',
        `${url} was not loaded, since a PDF is made from the book's own files alone. Copy it into the book's folder.`,
      ),
    );
}
