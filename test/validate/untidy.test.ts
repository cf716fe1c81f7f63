import path from 'node:path';
import { expect, test } from 'vitest';
import { UNTIDY } from '../export/untidy-book.ts';
import { build } from '../support/book.ts';
import { epubMessages, failedClauses } from './books.ts';

test('untidy HTML gives a valid EPUB and PDF', async () => {
  const out = await build(UNTIDY, '--only', 'pdf,epub');
  expect.soft(await epubMessages(path.join(out, 'book.epub'))).toEqual([]);
  expect(Object.values(await failedClauses([path.join(out, 'pdf/booklet.pdf')]))).toEqual([[]]);
});

test('a right-to-left book is valid, and one that lacks alt text fails only by claiming nothing', async () => {
  const book = {
    'book.yaml': 'title: ספר המדבר\nlanguage: he\n',
    'desert.md': '# המדבר\n\nהשיירה יוצאת עם שחר.\n\n![](mark.svg)\n',
    'mark.svg': UNTIDY['mark.svg'],
  };
  const out = await build(book, '--only', 'pdf,epub');
  expect.soft(await epubMessages(path.join(out, 'book.epub'))).toEqual([]);
  expect(Object.values(await failedClauses([path.join(out, 'pdf/booklet.pdf')]))).toEqual([
    ['5-1'],
  ]);
});
