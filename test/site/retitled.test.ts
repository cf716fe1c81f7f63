import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { build, folder } from '../support/book.ts';
import { DESK, reader, textOf } from './reader.ts';

const sheet = '# Hero\n\n:field[Name]\n';
const CHAPTERS = { 'hero.md': sheet, 'rules.md': '# Rules\n', 'towns.md': '# Towns\n' };
const site = reader(() => folder());

async function publish(settings, chapters = CHAPTERS) {
  const built = await build({ 'book.yaml': settings, ...chapters }, '--only', 'site');
  rmSync(site.dir, { recursive: true });
  cpSync(built, site.dir, { recursive: true });
}

test.each([
  ['a new title', ['title: Salt Ways'], CHAPTERS, 'Maud'],
  ['a new title and chapter', ['title: Salt Ways'], { ...CHAPTERS, 'a.md': '# A\n' }, 'Maud'],
  [
    'a new title, later stated',
    ['title: Salt Ways', 'title: Ways\nid: salt-ways'],
    CHAPTERS,
    'Maud',
  ],
  ['another stated id', ['title: Salt Roads\nid: two'], CHAPTERS, ''],
  ['another book', ['title: Fens'], { 'hero.md': sheet, 'a.md': '# A\n', 'b.md': '# B\n' }, ''],
])('what a reader typed, after %s at the same address', async (_, later, chapters, expected) => {
  await publish('title: Salt Roads');
  const page = await site.visit('hero.html');
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('Maud');
  await page.waitForFunction(() => localStorage['rollfold:salt-roads:sheets']?.includes('Maud'));
  for (const settings of later) {
    await publish(settings, chapters);
    await page.reload();
    await page.evaluate(() => customElements.whenDefined('rollfold-blank'));
    await expect.poll(() => name.inputValue()).toBe(expected);
  }
});

test('a character exported under the old title opens in another browser, but in no other book', async () => {
  const chapters = { ...CHAPTERS, 'hero.md': '# Hero\n\n:::sheet\n:field[Name]\n:::\n' };
  async function visit() {
    const page = await site.visit('hero.html', DESK);
    await page.evaluate(() => customElements.whenDefined('rollfold-characters'));
    return page;
  }
  await publish('title: Salt Roads', chapters);
  const page = await visit();
  await page.getByLabel('Name', { exact: true }).fill('Maud');
  await page.waitForFunction(() => localStorage['rollfold:salt-roads:sheets']?.includes('Maud'));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('rollfold-characters button', { hasText: 'Export' }).dispatchEvent('click'),
  ]);

  const fens = { 'hero.md': chapters['hero.md'], 'a.md': '# A\n', 'b.md': '# B\n' };
  for (const [settings, files, answer] of [
    ['title: Salt Ways', chapters, 'was imported'],
    ['title: Fens', fens, 'is not a character from this book'],
  ]) {
    await publish(settings, files);
    const other = await visit();
    await other.locator('rollfold-characters [type=file]').setInputFiles(await download.path());
    await textOf(other.locator('.notice p')).toContain(answer);
  }
});

test('the offline copy of the old title is dropped', async () => {
  await publish('title: Salt Roads');
  const page = await site.visit('rules.html', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await publish('title: Salt Ways');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining('salt-ways')]);
});
