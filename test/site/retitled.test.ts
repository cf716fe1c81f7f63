import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { build, folder } from '../support/book.ts';
import { reader } from './reader.ts';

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
