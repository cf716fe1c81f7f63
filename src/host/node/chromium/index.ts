import type { Browser, Page } from 'playwright-core';
import type { Printer, PrintJob } from '../../../../print/printer.ts';
import { fileState } from '../fingerprint.ts';
import { serveFiles } from '../serve.ts';
import { browserPrograms, launchBrowser, openPage } from './browser.ts';

/** Prints with the installed browser, which starts on `start` or else when first needed. */
export function chromiumPrinter(): Printer & { start(): void; close(): Promise<void> } {
  let launched: Promise<Browser> | undefined;
  const browser = () => (launched ??= launchBrowser());
  let spare: Promise<Page> | undefined;
  const servers: { close(): void }[] = [];

  function takePage(): Promise<Page> {
    const page = spare ?? browser().then(openPage);
    spare = undefined;
    return page;
  }

  async function addressOf({ files, page }: PrintJob): Promise<string> {
    const server = await serveFiles(files);
    servers.push(server);
    return server.url + page;
  }

  return {
    get version() {
      return browserPrograms().map(fileState).join();
    },
    async print(job) {
      const { printToPdf } = await import('./print-to-pdf.ts');
      return printToPdf(await takePage(), await addressOf(job), job);
    },
    async printCards(job) {
      const { makeCards } = await import('./cards.ts');
      return makeCards(await takePage(), await addressOf(job));
    },
    start() {
      spare = takePage();
      // A failure is met when something is printed.
      spare.catch(() => {});
    },
    async close() {
      for (const server of servers) server.close();
      await launched?.then(
        (started) => started.close(),
        () => undefined,
      );
    },
  };
}
