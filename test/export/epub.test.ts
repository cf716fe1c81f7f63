import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { folder, rollfold } from '../support/book.ts';
import { UNTIDY } from './untidy-book.ts';

let out, files;
const text = (name) => strFromU8(files[`book/${name}`]);

beforeAll(async () => {
  out = path.join(folder(), 'out');
  const args = ['build', folder(UNTIDY), '--only', 'site,epub', '--out', out];
  const { code, stderr } = await rollfold(args, { env: { ROLLFOLD_BROWSER: 'no-such-browser' } });
  if (code !== 0) throw new Error(stderr);
  files = unzipSync(readFileSync(path.join(out, 'book.epub')));
});

test('it is made with no browser, and offered under a name of its own', () => {
  expect(readdirSync(out).filter((name) => /epub|pdf|^print-(?!it)/.test(name))).toEqual([
    'book.epub',
  ]);
  expect(readFileSync(path.join(out, 'print-it.html'), 'utf8')).toMatch(
    /href="book.epub"\s+download="fen-fell-book.epub"/,
  );
});

test('an .mdx chapter has run, and shows what paper does', () => {
  const wares = text('chapter-2.xhtml');
  expect(wares).toMatch(/Since 2026\..*Roll by hand.*<th[^>]*scope="col"[^>]*>d2.*eels/s);
  expect(wares).not.toMatch(/Click me|<button|<script|rollfold-/);
});

test('untidy markup loses no words', () => {
  const words =
    /old.*tags.*stray item.*Loose words.*No term.*box in bold.*arras.*☑.*Rope.*☐.*Lamp/s;
  expect(text('chapter-1.xhtml')).toMatch(words);
});

test('links lead within the book, or to its site, and a note is marked as one', () => {
  const first = text('chapter-1.xhtml');
  expect(first).toMatch(/href="chapter-2\.xhtml#wares[^"]*">the wares/);
  expect(first).toContain('href="https://example.com/fen/pdf/zine-a4.pdf"');
  expect(first).toMatch(/epub:type="noteref".*epub:type="endnote".*Because of the tide/s);
});

test('it has a cover, contents, its pictures and accessibility metadata', async () => {
  const { channels } = await sharp(files['book/cover.jpg']).stats();
  expect(channels[1].stdev).toBeGreaterThan(5);
  expect(text('contents.xhtml')).toMatch(/"toc".*Über &#x26; under.*Wares.*"lot".*Wares/s);
  const [, picture] = /<img[^>]*src="(.+?)"[^>]*alt="A mark"/.exec(text('chapter-1.xhtml'));
  expect((await sharp(files[`book/${picture}`]).metadata()).format).toBe('jpeg');
  expect(text('package.opf')).toMatch(
    /Fen &#x26; &#x3C;Fell>.*A\. Gull.*Sufficient">textual<.*alternativeText/s,
  );
});
