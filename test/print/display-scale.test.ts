import { chromium } from 'playwright-core';
import { afterAll, expect, test, vi } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { serveFiles } from '../../src/host/node/serve.ts';
import { folder } from '../support/book.ts';
import { printJobFor } from '../support/print-job.ts';
import { scribe } from './manuscripts.ts';
import { loadPath } from '../support/manuscript.ts';

const { times, words, paragraphs, table } = scribe('display scale');
const section = (at) =>
  [
    `## ${words(2)}`,
    paragraphs(2, 30 + at * 7),
    table(['Key', 'Find'], 5 + at * 2, (row, column) => (column ? words(6 + at) : row)),
    `:::aside[Note]\n${words(40)}\n:::`,
  ].join('\n\n');
const book = await loadPath(folder({ 'a.md': `# Fens\n\n${times(11, section).join('\n\n')}` }));
const server = await serveFiles((await printJobFor(book)).files);
afterAll(server.close);

/** Each page's text and depth. Playwright's emulated scale doesn't reach layout, so the browser's own is set. */
async function pagesAt(scale, media, { emulated = false } = {}) {
  const launch = chromium.launch.bind(chromium);
  const spy = vi.spyOn(chromium, 'launch').mockImplementation(({ args, ...options }) =>
    launch({
      ...options,
      args: [...args, `--force-device-scale-factor=${emulated ? 1 : scale}`],
    }),
  );
  const browser = await launchBrowser().finally(() => spy.mockRestore());
  try {
    const page = await browser.newPage(
      emulated ? { deviceScaleFactor: scale } : { viewport: null },
    );
    await page.emulateMedia({ media });
    await page.goto(`${server.url}print-preview.html`, { timeout: 0 });
    expect(await page.evaluate(() => window.booklet.then(() => devicePixelRatio))).toBe(scale);
    return await page.$$eval('.pagedjs_page_content > div', (all) =>
      all.map(({ offsetHeight, textContent }) => `${offsetHeight} ${textContent}`),
    );
  } finally {
    await browser.close();
  }
}

test("at a display scale of 125% or 150%, or an emulated one, the preview's pages are the PDF's", async () => {
  const printed = await pagesAt(1, 'print');
  expect(printed.length).toBeGreaterThan(10);
  expect(await pagesAt(1.25, 'screen')).toEqual(printed);
  expect(await pagesAt(1.5, 'screen')).toEqual(printed);
  expect(await pagesAt(3, 'screen', { emulated: true })).toEqual(printed);
});
