// Our HTML → PDF, as a build makes it: laid out, checked for losses and made accessible.
import { readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser, openPage } from '../../src/host/node/chromium/browser.ts';

const [out, url, bookFile] = process.argv.slice(2);
const [browser, { layOut }, { printToPdf }] = await Promise.all([
  launchBrowser(),
  import('../../print/lay-out.ts'),
  import('../../src/host/node/chromium/print-to-pdf.ts'),
]);
const book = JSON.parse(readFileSync(bookFile, 'utf8'));
const [edition] = book.editions;
const progress = () => {};
const master = await layOut(
  { print: async () => printToPdf(await openPage(browser), url, { progress }) },
  { progress },
  { book, edition },
);
const { makeBooklet } = await import('../../print/booklet.ts');
const [{ pdf }, messages] = await Promise.all([
  makeBooklet(master, book, edition),
  master.messages,
]);
const loss = messages.find(({ severity }) => severity === 'error');
if (loss) throw new Error(loss.message);
writeFileSync(out, pdf);
await browser.close();
