import path from 'node:path';
import { expect, test } from 'vitest';
import { survey } from '../art/survey.ts';
import { build } from '../support/book.ts';

test("riot's sideways running head is one line, with its quotation marks in it", async () => {
  const out = await build(
    {
      'book.yaml': `title: Bo's "Last" Toll\ntheme: riot\nprint: { contents: false }`,
      '1-river.md': '# River\n\nOne.\n\n::page-break\n\nTwo.\n\n::page-break\n\nThree.',
    },
    '--only',
    'pdf',
  );
  const pages = await survey(path.join(out, 'pdf/booklet.pdf'));
  const { runs } = pages.find(({ text }) => text.includes('Three'));
  expect(runs.map(({ text }) => text)).toContain('Bo’s “Last” Toll');
});
