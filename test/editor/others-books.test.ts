import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { downloaded, settled, shownFrame, useEditor } from '../support/editor.ts';

const open = useEditor();

/** Stands for any other site. It counts connections, since some carry no request. */
const elsewhere = createServer((_, response) => response.end());
let [far, connections] = ['', 0];
beforeAll(async () => {
  await once(elsewhere.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  far = `http://127.0.0.1:${elsewhere.address().port}`;
});
afterAll(() => void elsewhere.close());

const RUN = 'globalThis.localStorage.ran = 1';
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

function prying() {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2" onload="${RUN}"><script>${RUN}</script><image href="${far}/a" width="4" height="2"/><path d="M0 0h4v2z"/></svg>`;
  const markup = [
    `![Far](${far}/b.png)`,
    '![Near](near.svg)',
    `<img src="x" srcset="${far}/c 2x" onerror="${RUN}" />`,
    `<script>${RUN}</script>`,
    '<script src="own.js"></script>',
    `<link rel="preconnect" href="${far}" />`,
    `<link rel="stylesheet" href="${far}/d" />`,
    `<meta http-equiv="refresh" content="0;url=${far}/e" />`,
    `<base href="${far}/" />`,
    `<iframe src="${far}/f"></iframe>`,
    `<object data="${far}/g"></object>`,
    `<video src="${far}/h" poster="${far}/i"></video>`,
    `<p style="background: url(${far}/j)">Painted</p>`,
    `<a href="javascript:${RUN}" ping="${far}/k" target="_top">Lure</a>`,
    drawing,
  ].join('\n\n');
  return {
    'book.yaml': 'title: Pry\nstyle: own.css\n',
    'own.css': `h1 { background: url(${far}/l) } p { background: url(own.js) }`,
    'own.js': RUN,
    'near.svg': drawing,
    'a.md': `# A\n\n${markup}\n`,
    'b.mdx': `export const ran = (${RUN});\n\n# B\n\n{${RUN}}\n\n${markup}\n`,
  };
}

test('no part of the editor lets a book run its code, or reach another site', async () => {
  const page = await open(prying());
  await shownFrame(page).getByText('Painted').first().waitFor();
  await settled(page);
  await choose(page, 'Site');
  for (const file of ['a.md', 'b.mdx']) {
    await page.evaluate((file) => rollfold.manuscript.goTo({ file, line: 1 }), file);
    await shownFrame(page).locator(`html[data-page=${file[0]}]`).waitFor();
    await settled(page);
    await shownFrame(page).getByText('Lure').dispatchEvent('click');
  }
  await press(page, 'Pictures');
  await page.locator('.thumbnail').evaluate((picture) => picture.decode());
  await press(page, 'Themes');
  await page.locator('.theme iframe.shown').first().waitFor();
  await press(page, 'Print & share');
  await downloaded(page.getByRole('button', { name: 'Download the site' }));
  await press(page, 'Open the print dialog');
  await page
    .frameLocator('.print-frame')
    .locator('.book-page')
    .first()
    .waitFor({ state: 'attached' });
  await page.getByRole('link', { name: 'Books' }).click();
  await page.locator('.books a iframe.shown').waitFor();

  expect(await page.evaluate(() => localStorage.ran)).toBe(undefined);
  expect(connections).toBe(0);
  // The browser could have reached it.
  await (await page.context().browser().newPage()).goto(far);
  expect(connections).toBeGreaterThan(0);
});

test('markup that slipped past the parser would still be refused, and kept from the editor', async () => {
  const page = await open(prying());
  await choose(page, 'Site');
  await shownFrame(page).locator('html[data-page=a]').waitFor();
  await settled(page);
  const frame = shownFrame(page).locator('html');
  const refused = await frame.evaluate(async (_, run) => {
    const found = new Set();
    addEventListener('securitypolicyviolation', (event) => found.add(event.effectiveDirective));
    const own = /assets\/\w+\.js/.exec(document.head.textContent)?.[0] ?? 'assets/own.js';
    const markup = `<script>${run}</script><script src="${own}"></script><img src="../../icon.svg" onerror="${run}"><iframe src="../../index.html"></iframe><link rel="stylesheet" href="../../a.css">`;
    document.body.append(document.createRange().createContextualFragment(markup));
    await fetch('../../index.html').catch(() => {});
    while (found.size < 6) await new Promise((resolve) => setTimeout(resolve, 20));
    return [...found].sort();
  }, RUN);
  expect(refused).toEqual([
    'connect-src',
    'frame-src',
    'img-src',
    'script-src-attr',
    'script-src-elem',
    'style-src-elem',
  ]);
  expect(await page.evaluate(() => localStorage.ran)).toBe(undefined);
  await expect(frame.evaluate(() => parent.document.title)).rejects.toThrow('SecurityError');
});
