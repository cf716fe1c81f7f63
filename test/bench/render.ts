// Renders a book's print HTML into a folder, as `rollfold build` does before it opens a browser.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { geometry, pageSetup } from '../../print/geometry.ts';
import { loadBook } from '../../src/book/load.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { diskSource } from '../../src/host/node/disk.ts';
import { printJobFor } from '../support/print-job.ts';

const [dir, out] = process.argv.slice(2);
const book = await loadBook(diskSource(dir), nodeHost);
for (const [name, bytes] of (await printJobFor(book)).files) {
  mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  writeFileSync(path.join(out, name), bytes);
}
writeFileSync(path.join(out, 'book.json'), JSON.stringify({ ...book, chapters: [], tables: [] }));

// Plain Chromium gets the same page without our script, and standard CSS for the work that it does.
const { trim, margins, text } = geometry(pageSetup(book.settings.print, book.editions[0].page));
const pageRules = `
  @page {
    size: ${trim.width}pt ${trim.height}pt;
    margin: ${margins.top}pt ${margins.outer}pt ${margins.bottom}pt ${margins.inner}pt;
    @top-center { content: string(chapter); }
    @bottom-center { content: counter(page); }
  }
  .chapter, .table-index { break-before: page; }
  h1 { string-set: chapter content(text); }
  h2 { break-after: avoid; }
  tr { break-inside: avoid; }
  table { break-inside: auto !important; }
  .cover-page { height: ${text.height}pt; position: relative; break-after: page; }
  [data-page-of] { display: none; }
  a.entry::after { content: target-counter(attr(href), page); }`;

const tree = fromHtml(readFileSync(path.join(out, 'print-preview.html'), 'utf8'));
for (const script of selectAll('script', tree)) Object.assign(script, h('template'));
// Our rules for the galley and for Paged.js's page boxes suit only our own driver.
select('#galley', tree).properties = {};
for (const { properties } of selectAll('link[rel=stylesheet]', tree)) {
  const css = readFileSync(path.join(out, properties.href), 'utf8');
  properties.href = properties.href.replace('.css', '-standard.css');
  writeFileSync(path.join(out, properties.href), css.replaceAll('.pagedjs_', '.unused_'));
}
select('head', tree).children.push(h('style', pageRules));
writeFileSync(path.join(out, 'standard.html'), toHtml(tree));
