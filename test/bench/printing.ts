import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { serveFolder } from '../../src/host/node/serve.ts';
import { cachePath } from '../../src/host/node/cache-folder.ts';
import { writeBook } from './book.ts';
import { inTurn, measure } from './measure.ts';

const here = (name) => path.join(import.meta.dirname, name);

/** Prints one book with plain Chromium and with Rollfold: each a fresh process, from HTML to a PDF. */
async function compare(scratch, chapters, runs) {
  console.error(`Printing ${chapters} chapters`);
  const [book, html] = ['book', 'html'].map((name) => path.join(scratch, `${name}-${chapters}`));
  writeBook(book, chapters);
  await measure([here('render.ts'), book, html]);
  const { url, close } = await serveFolder(html);
  const tools = [
    ['chromium', `${url}standard.html`],
    ['rollfold', `${url}print-preview.html`, path.join(html, 'book.json')],
  ];
  const pdfOf = (tool) => `${html}-${tool}.pdf`;
  // As the command does.
  const env = { NODE_COMPILE_CACHE: cachePath('modules') };
  const results = await inTurn(runs, tools, ([tool, ...args]) =>
    measure([here(`${tool}.ts`), pdfOf(tool), ...args], { env }),
  );
  close();
  return Promise.all(
    tools.map(async ([tool], index) => {
      const pages = (await PDFDocument.load(readFileSync(pdfOf(tool)))).getPageCount();
      return { tool, pages, ...results[index] };
    }),
  );
}

export async function printing(scratch, { runs }) {
  console.table([...(await compare(scratch, 10, runs)), ...(await compare(scratch, 100, runs))]);
}
