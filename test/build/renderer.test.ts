import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/host/node/files-in.ts';
import { build } from '../support/book.ts';

const table = (...rows) =>
  `| d${rows.length} | Drink |\n|---|---|\n${rows.map((row, at) => `| ${at + 1} | ${row} |\n`).join('')}`;

const book = (format) => ({
  'book.yaml': 'title: Inn\n',
  'editions/day/edition.yaml': 'title: Day\n',
  'editions/night/edition.yaml': 'title: Night\n',
  'café.md': `# Café\n\nRoll 2d6.\n\n${table('Tea', '[A wine](cellar.md#wines)')}`,
  // Long enough to go in a script of its own.
  'cellar.md': `# Cellar\n\n## Wines\n\n${table(...Array(20).fill('Red. '.repeat(400)))}`,
  [`yard.${format}`]: format === 'md' ? '# Yard\n' : 'export const code = true;\n\n# Yard\n',
});

test('a site is the same whether or not Astro ran one of its chapters', async () => {
  const [cached, compiled] = await Promise.all(
    ['md', 'mdx'].map(async (format) => {
      const out = await build(book(format), '--only', 'site');
      const files = filesIn(out).filter((file) => /\.html$|\.css$|tables.js|nojekyll/.test(file));
      return Object.fromEntries(
        files.map((file) => [
          file,
          readFileSync(path.join(out, file), 'utf8').replace(/\.[\w-]{8}\.js"/g, '.js"'),
        ]),
      );
    }),
  );
  expect(Object.keys(cached)).toContain('editions/night/rollfold-tables.js');
  expect(cached).toEqual(compiled);
});
