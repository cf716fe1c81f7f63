import { readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { build, checkout } from '../support/book.ts';
import { epubMessages, failedClauses } from './books.ts';

let out;
beforeAll(async () => {
  out = await build(path.join(checkout, 'content'), '--only', 'pdf,epub');
}, 1_800_000);

test('all three editions are PDF/UA-1', async () => {
  const others = readdirSync(path.join(out, 'editions')).map((id) => `editions/${id}`);
  const booklets = ['', ...others].map((edition) => path.join(out, edition, 'pdf/booklet.pdf'));
  expect(Object.values(await failedClauses(booklets))).toEqual([[], [], []]);
});

test('EPUBCheck says nothing of the game, tools and all', async () => {
  expect(await epubMessages(path.join(out, 'book.epub'))).toEqual([]);
});
