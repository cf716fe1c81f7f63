import path from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../support/book.ts';
import { randomBook } from './manuscripts.ts';
import { compareMarks, readPdf } from './pdf.ts';

/** To search further: ROLLFOLD_SEED=anything npx vitest run test/print/random */
const seed = process.env.ROLLFOLD_SEED ?? 'rollfold';

test.each([
  ['the defaults', {}],
  ['large type, run on', { trim: 'half-letter', typeSize: 13, chapterStart: 'run-on' }],
  ['two columns', { columns: 2, typeSize: 8.5, chapterStart: 'run-on' }],
])('a random book loses nothing with %s', async (name, print) => {
  const book = randomBook(`${seed} ${name}`, 12);
  const out = await build({ ...book, 'book.yaml': JSON.stringify({ print }) }, '--only', 'pdf');
  const { pages } = await readPdf(path.join(out, 'pdf/booklet.pdf'));
  expect(pages.length).toBeGreaterThan(20);
  // The build has checked itself; this reads the PDF apart from that check.
  expect(compareMarks(Object.values(book).join('\n'), pages).lost).toEqual([]);
});
