import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { findBrowsers } from '../../print/browser.ts';
import { cachePath } from '../../src/cache.ts';
import { serveFolder } from '../../src/build/serve.ts';
import { writeBook } from './book.ts';
import { measure, median } from './measure.ts';

const RIVALS = ['pagedjs-cli@0.4.3', '@vivliostyle/cli@11.3.3'];
const rivals = cachePath('bench');
const rival = (name) => path.join(rivals, 'node_modules/.bin', name);
const here = (name) => path.join(import.meta.dirname, name);
const browser = process.env.ROLLFOLD_BROWSER ?? findBrowsers()[0];

/** Each is a fresh process that starts the same browser, loads the page and writes a PDF. */
const tools = {
  chromium: ({ url, out }) => [here('chromium.js'), `${url}standard.html`, out],
  rollfold: ({ url, out }) => [here('rollfold.js'), `${url}print-preview.html`, out],
  'rollfold, checked': (job) => [...tools.rollfold(job), path.join(job.html, 'book.json')],
  'pagedjs-cli': ({ url, out }) => [
    ...[rival('pagedjs-cli'), `${url}standard.html`, '--output', out],
    ...['--browserArgs', '--no-sandbox,--disable-background-networking'],
  ],
  vivliostyle: ({ html, out }) => [
    ...[rival('vivliostyle'), 'build', path.join(html, 'standard.html'), '--output', out],
    ...['--single-doc', '--executable-browser', browser, '--timeout', '3600'],
  ],
};

/** Prints one book with every tool, taking turns so that a busy spell slows them all alike. */
async function compare(scratch, chapters, { runs, skip }) {
  const [book, html] = ['book', 'html'].map((name) => path.join(scratch, `${name}-${chapters}`));
  writeBook(book, chapters);
  await measure([here('render.js'), book, html]);
  const { url, close } = await serveFolder(html);
  const entries = Object.keys(tools)
    .filter((tool) => !skip.includes(tool))
    .map((tool) => ({ tool, out: `${html}-${tool}.pdf`, results: [] }));
  for (let run = 1; run <= runs; run++) {
    for (const { tool, out, results } of entries) {
      console.error(`${chapters} chapters, run ${run} of ${runs}: ${tool}`);
      const env = { PUPPETEER_EXECUTABLE_PATH: browser };
      results.push(await measure(tools[tool]({ url, html, out }), { cwd: html, env }));
    }
  }
  close();
  return Promise.all(
    entries.map(async ({ tool, out, results }) => ({
      tool,
      pages: (await PDFDocument.load(readFileSync(out))).getPageCount(),
      seconds: median(results.map(({ seconds }) => seconds)),
      megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
    })),
  );
}

export async function printing(scratch, options) {
  const install = ['install', '--prefix', rivals, '--ignore-scripts', '--loglevel=error'];
  execFileSync('npm', [...install, '--no-audit', '--no-fund', ...RIVALS], { stdio: [0, 2, 2] });
  const short = await compare(scratch, 10, options);
  const long = await compare(scratch, 100, options);
  for (const rows of [short, long]) {
    const counts = rows.map(({ pages }) => pages);
    if (Math.max(...counts) > Math.min(...counts) * 1.15) {
      console.log('The page counts differ, so these tools did not do the same work:');
    }
    const secondsOf = (name, among = rows) => among.find(({ tool }) => tool === name)?.seconds;
    const table = rows.map(({ tool, pages, seconds, megabytes }) => ({
      tool,
      pages,
      seconds: Number(seconds.toFixed(1)),
      '× pagedjs-cli': Number((seconds / secondsOf('pagedjs-cli')).toFixed(2)),
      ...(rows === long && { '× short': Number((seconds / secondsOf(tool, short)).toFixed(1)) }),
      'peak MB': Math.round(megabytes),
    }));
    console.table(table);
  }
}
