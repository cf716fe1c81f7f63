import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { relativise } from '../../src/build/relativise.ts';
import { folder } from '../support/book.ts';

const words = '<code>&lt;img src="/_astro/a.png" data-line="2"></code>';
const html = `<img alt="a > b" src="/_astro/a.png" srcset="/_astro/a.png 1x, /_astro/b.png 2x" data-line="4">${words}`;

test("bundle links become relative to each page, and an author's words stay", async () => {
  const site = folder({ 'a.html': html, 'editions/red/a.html': html, 'print-preview.html': html });
  await relativise(site);
  const read = (file) => readFileSync(path.join(site, file), 'utf8');
  const tag = (up) =>
    `<img alt="a > b" src="${up}_astro/a.png" srcset="${up}_astro/a.png 1x, ${up}_astro/b.png 2x"`;
  expect(read('a.html')).toBe(`${tag('./')}>${words}`);
  expect(read('editions/red/a.html')).toBe(`${tag('../../')}>${words}`);
  expect(read('print-preview.html')).toBe(`${tag('./')} data-line="4">${words}`);
});
