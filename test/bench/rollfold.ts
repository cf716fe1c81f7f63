// Our HTML → PDF, as a build makes it: laid out, checked for losses and made accessible.
import { readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser } from '../../print/browser.ts';

const [out, url, bookFile] = process.argv.slice(2);
const [browser, { layOut }, { makeBooklet }] = await Promise.all([
  launchBrowser(),
  import('../../print/lay-out.ts'),
  import('../../print/booklet.ts'),
]);
const book = JSON.parse(readFileSync(bookFile, 'utf8'));
const [edition] = book.editions;
const master = await layOut({ browser, url, book, edition, progress() {} });
const loss = master.messages.find(({ severity }) => severity === 'error');
if (loss) throw new Error(loss.message);
const [{ pdf }] = await Promise.all([makeBooklet(master, book, edition), browser.close()]);
writeFileSync(out, pdf);
