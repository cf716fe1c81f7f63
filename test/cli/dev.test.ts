import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../print/browser.ts';
import { cli, folder } from '../support/book.ts';
import { startServer } from '../support/server.ts';

const table = (last) => `| d6 | Noise |\n|---|---|\n| 1-3 | Drip |\n| ${last} | Howl |\n`;
const long = (word) => `# Long\n\n${`A ${word} counts his teeth again.\n\n`.repeat(200)}`;
const files = {
  'caves.md': `# Caves\n\n${table('4-6')}`,
  'long.md': long('goblin'),
  'tolls.mdx': '# Tolls\n\nPay {2 + 2} gold.\n',
};
const dir = folder(files);
const save = (name, text) => writeFileSync(path.join(dir, name), text);

let server, browser, page;
beforeAll(async () => {
  [server, browser] = await Promise.all([
    startServer([cli, 'dev', dir, '--port', '0']),
    launchBrowser(),
  ]);
  page = await browser.newPage();
  page.setDefaultTimeout(45_000);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const shows = (text, within = page) =>
  expect(within.getByText(text).first().waitFor()).resolves.toBeUndefined();
const panel = () => page.locator('rollfold-messages details');

test('the top address leads to the cover, with its fonts', async () => {
  const failed = [];
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(server.url, { waitUntil: 'networkidle' });
  expect(await page.locator('a[href="caves.html"]').count()).toBeGreaterThan(0);
  expect(failed).toEqual([]);
});

test('a saved .md chapter reloads, with what check says of it', async () => {
  await page.goto(`${server.url}caves.html`, { waitUntil: 'networkidle' });
  save('caves.md', `# Caves\n\nMind the step.\n\n${table('5-6')}`);
  await shows('Mind the step.');
  await panel().locator('summary').click();
  await shows(/caves\.md:\d+.*table-gap/, panel());
});

test('a saved .mdx chapter reloads, and survives a mistake', async () => {
  await page.goto(`${server.url}tolls.html`, { waitUntil: 'networkidle' });
  await shows('Pay 4 gold.');
  save('tolls.mdx', '# Tolls\n\n<Aside>\n');
  await shows(/tolls\.mdx:3/, panel());
  save('tolls.mdx', '# Tolls\n\nPay {3 + 3} gold.\n');
  await shows('Pay 6 gold.');
});

test('bad settings are shown over the last good book', async () => {
  save('book.yaml', 'print:\n  trim: a9\n');
  await shows(/book\.yaml:2/, panel());
  await shows('Pay 6 gold.');
  save('book.yaml', 'title: Underfoot\n');
  await shows('Underfoot');
});

test('a new chapter gets a page', async () => {
  save('wells.md', '# Wells\n\nThey are deep.\n');
  await page.locator('a[href="wells.html"]:visible').first().click();
  await shows('They are deep.');
});

test('the print preview shows facing pages and keeps its place over a save', async () => {
  await page.goto(`${server.url}print-preview.html`);
  const sheet = (number) => page.locator(`.pagedjs_page[data-page-number="${number}"]`);
  await sheet(8).waitFor();
  const [left, right] = [await sheet(6).boundingBox(), await sheet(7).boundingBox()];
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x);

  await sheet(6).scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(1000);
  save('long.md', long('kobold'));
  await shows('kobold', sheet(6));
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
});

test('nothing is written beside the manuscript', () => {
  expect(readdirSync(dir).sort()).toEqual([...Object.keys(files), 'book.yaml', 'wells.md'].sort());
});
