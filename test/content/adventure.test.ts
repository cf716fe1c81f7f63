import { readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { folder, rollfold, run } from '../support/book.ts';
import { loadPath } from '../support/manuscript.ts';

const book = path.join(folder(), 'adventure');
beforeAll(() => rollfold(['init', book, '--template', 'adventure']));

async function printed(...flags) {
  const out = path.join(folder(), 'out');
  const { code, stderr } = await rollfold(['build', book, '--out', out, '--only', 'pdf', ...flags]);
  expect([code, stderr.match(/.*(warning|error).*/g)]).toEqual([0, null]);
  const { stdout } = await run('pdftotext', [path.join(out, 'pdf/booklet.pdf'), '-']);
  const pages = stdout
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
  return { pages, files: readdirSync(path.join(out, 'pdf')) };
}

test('the adventure has no code or CSS, and nothing to mend', async () => {
  expect(readdirSync(book).filter((name) => !/\.(md|svg|jpg)$/.test(name))).toEqual(['book.yaml']);
  expect((await loadPath(book)).messages).toEqual([]);
});

test('it has sixteen pages, with the dungeon facing its key, and cards', async () => {
  const { pages, files } = await printed('--referee');
  const pageOf = (words) => pages.findIndex((page) => page.includes(words)) + 1;
  expect(pages).toHaveLength(16);
  expect(['Locked door', 'nine hundred', 'Dabchick'].map(pageOf)).toEqual([10, 11, 15]);
  expect(files).toContain('cards-a4.pdf');
});

test('its players’ copy has eight, and keeps the villain from them', async () => {
  const { pages, files } = await printed('--players');
  expect(pages).toHaveLength(8);
  expect(pages.join()).toContain('Reeve Maudlin Thrupp');
  expect(pages.join()).not.toMatch(/stole|goose|referee/i);
  expect(files).not.toContain('cards-a4.pdf');
});
