import type { Browser, Page } from 'playwright-core';
import type { Message } from '../src/model/book.ts';
import { BookError } from '../src/model/error.ts';
import { bookWarning, WHOLE_BOOK } from '../src/model/messages.ts';
import type { Place, Proof, Summary } from './pages/report.ts';

/** In milliseconds: hundreds of times what a page takes. */
const PATIENCE = 180_000;

export interface Printout {
  summary: Summary;
  /** As Chromium wrote it: its page size is rounded, and it has no boxes. */
  pdf: Uint8Array;
  messages: Message[];
  /** Reads the pages in the browser, for the loss check. */
  readProof(): Promise<Proof>;
  close(): Promise<void>;
}

/**
 * HTML to PDF: opens the booklet's page, waits for Paged.js and prints. The caller closes it.
 * `meanwhile` is called once the browser is at work, and this thread is free.
 */
export async function printToPdf(
  browser: Browser,
  url: string,
  progress: (text: string) => void,
  meanwhile = () => {},
): Promise<Printout> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  try {
    const refused = await confine(page, new URL(url).origin);
    await page.emulateMedia({ media: 'print', colorScheme: 'light' });
    const { summary, messages } = await watchLayout(page, url, progress, meanwhile);

    progress(`Writing ${summary.pages} pages`);
    const options = { preferCSSPageSize: true, printBackground: true, tagged: true, outline: true };
    return {
      summary,
      pdf: await page.pdf(options),
      messages: [...messages, ...refusals(refused, messages)],
      // As one string: Playwright is slow to carry many small objects.
      readProof: async () =>
        JSON.parse(
          await page.evaluate(async () => JSON.stringify((await window.booklet)?.readProof())),
        ) as Proof,
      close: () => page.close(),
    };
  } catch (error) {
    await page.close();
    throw error;
  }
}

/** Waits for the pages. Chromium itself can loop for ever on a layout, and no script could tell. */
async function watchLayout(
  page: Page,
  url: string,
  progress: (text: string) => void,
  meanwhile: () => void,
) {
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
    meanwhile();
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
