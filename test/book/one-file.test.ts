import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { build, checkout, run } from '../support/book.ts';
import { body, load, loadPath } from '../support/manuscript.ts';
import { serve } from '../support/site.ts';

const BREW = `# Folk

They are damp.[^a] See [wages](#wages).

# Trades

Eeling.[^b]

## Wages

| d2 | Pay |
|-|-|
| 1 | Eels |
| 2 | [Nothing](#folk) |

:::secret
# Smuggling

Xyzzy.
:::

# Weather

Rain. :field[Cloak]

[^a]: Very.
[^b]: At night.
`;

test('a brew has a page for each chapter, and no empty Contents', async () => {
  const book = await loadPath(path.join(checkout, 'test/fixtures/manuscripts/one-file-one-page'));
  expect([book.title, book.id]).toEqual(['The Salt Book', 'the-salt-book']);
  expect(book.chapters.map((chapter) => [chapter.slug, chapter.title, body(chapter)])).toEqual([
    ['brew', 'Chapter 1: Folk', '<p>They are damp.</p>'],
    ['chapter-2-trades', 'Chapter 2: Trades', '<p>Eeling, mostly.</p>'],
  ]);
});

test('links, sections, footnotes and tables go with their chapters, and keep their ids', async () => {
  const { chapters, tables } = await load({ 'brew.md': BREW });
  const [folk, trades] = chapters.map(body);
  expect(chapters.map(({ slug, within }) => [slug, within.line])).toEqual([
    ['brew', 1],
    ['trades', 5],
    ['weather', 22],
  ]);
  expect(folk).toMatch(/href="trades.html#wages".*Very\./s);
  expect(trades).toMatch(/<h2 id="wages".*href="brew.html#folk".*value="2".*At night\./s);
  expect([folk.includes('At night'), trades.includes('Very.')]).toEqual([false, false]);
  expect(tables.map(({ id, chapter }) => [id, chapter])).toEqual([['brew/wages', 'trades']]);
});

test('a secret chapter of it is not the players’', async () => {
  const book = await load({ 'brew.md': BREW }, [], { players: true });
  expect(JSON.stringify(book.chapters)).not.toMatch(/xyzzy|smuggling/i);
});

test.each([
  ['a title and one more top heading', { 'a.md': '# A\n\nB\n\n# C\n\nD' }, 1],
  ['one file among others', { 'a.md': BREW, 'b.md': '# B' }, 2],
  ['a sheet', { 'a.md': BREW, 'book.yaml': 'print: { format: sheet }' }, 1],
])('%s stays whole', async (_, files, count) => {
  expect((await load(files)).chapters).toHaveLength(count);
});

test('it prints whole, and links to the one page, and what was saved there, find their chapters', async () => {
  const out = await build({ 'brew.md': BREW }, '--only', 'site,pdf');
  const { stdout } = await run('pdftotext', [path.join(out, 'pdf/booklet.pdf'), '-']);
  expect(stdout).toMatch(/Very\..*At night\..*Rain\./s);
  expect(readFileSync(path.join(out, 'weather.html'), 'utf8')).not.toContain('Eeling');
  const [server, browser] = await Promise.all([serve(out), launchBrowser()]);
  onTestFinished(() => browser.close().finally(server.close));
  const page = await browser.newPage();
  await page.goto(`${server.url}brew.html#wages`);
  await page.waitForURL(/trades\.html#wages$/);

  const saved = JSON.stringify({ version: 1, data: { 'brew#field-cloak': 'Oilskin' } });
  await page.evaluate((text) => localStorage.setItem('rollfold:folk:sheets', text), saved);
  await page.goto(`${server.url}brew.html`, { waitUntil: 'networkidle' });
  expect(await page.locator('main').innerText()).not.toContain('Oilskin');
  await page.goto(`${server.url}weather.html`);
  await expect.poll(() => page.getByLabel('Cloak').inputValue()).toBe('Oilskin');
});
