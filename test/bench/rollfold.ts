// Our HTML → PDF. Given the book's settings too, it adds the loss check, page boxes and metadata.
import { writeFileSync } from 'node:fs';
import { launchBrowser } from '../../print/browser.ts';
import { printToPdf } from '../../print/print-to-pdf.ts';

const [url, out, bookFile] = process.argv.slice(2);
const browser = await launchBrowser();
writeFileSync(out, (await (bookFile ? checked() : printToPdf(browser, url))).pdf);
await browser.close();

async function checked() {
  const { layOut } = await import('../../print/lay-out.ts');
  const { default: book } = await import(bookFile, { with: { type: 'json' } });
  const master = await layOut({ browser, url, book, edition: book.editions[0], progress() {} });
  const loss = master.messages.find(({ severity }) => severity === 'error');
  if (loss) throw new Error(loss.message);
  return master;
}
