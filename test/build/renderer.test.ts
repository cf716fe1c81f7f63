import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/build/output.ts';
import { build } from '../support/book.ts';

const chapter = '# Café\n\nRoll 2d6.\n\n| d2 | Drink |\n|---|---|\n| 1 | Tea |\n| 2 | Ale |\n';
const book = (format) => ({
  'book.yaml': 'title: Inn\n',
  'editions/day/edition.yaml': 'title: Day\n',
  'editions/night/edition.yaml': 'title: Night\n',
  'café.md': chapter,
  [`yard.${format}`]: '# Yard\n',
});

test('the cached renderer makes the site that Astro’s own build makes', async () => {
  const [cached, compiled] = await Promise.all(
    ['md', 'mdx'].map(async (format) => {
      const out = await build(book(format), '--only', 'site');
      const files = filesIn(out).filter((file) => /\.html$|^_astro\/|nojekyll/.test(file));
      return Object.fromEntries(
        files.map((file) => [file, readFileSync(path.join(out, file), 'utf8')]),
      );
    }),
  );
  expect(Object.keys(cached)).toContain('editions/night/index.html');
  expect(cached).toEqual(compiled);
});
