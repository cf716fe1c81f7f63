import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.ts';
import { build } from '../../src/build/build.ts';
import { buildHost } from '../../src/host/node/build-host.ts';
import { diskSource } from '../../src/host/node/disk.ts';
import { checkout, folder, run } from '../support/book.ts';
import { readPdf } from './pdf.ts';

const host = buildHost();
afterAll(() => host.printer.close());

/** The booklet's words with their places, each page's picture, and which pages had to be composed. */
async function print(dir, force = false) {
  const composed = new Set();
  const progress = (text) => text.startsWith('Laying out page') && composed.add(text);
  const book = await loadBook(diskSource(dir), host);
  const plan = { editions: book.editions, outputs: ['pdf'], progress, force };
  const { files, editions, messages } = await build(book, host, plan);
  const pdf = files.get('pdf/booklet.pdf');
  const cwd = folder({ 'a.pdf': pdf });
  const drawn = await run('sh', ['-c', 'pdftoppm -r 30 a.pdf a && cksum *.ppm'], { cwd });
  const { pages, outline } = await readPdf(pdf);
  const pictures = drawn.stdout.trim().split('\n');
  return { composed: composed.size, booklet: { pages, pictures, outline, editions, messages } };
}

test('after an edit, other chapters keep their pages, and the booklet equals a fresh one', async () => {
  const dir = folder();
  cpSync(path.join(checkout, 'test/specimen'), dir, { recursive: true });
  const { booklet: first } = await print(dir);
  appendFileSync(
    path.join(dir, '02-tables.md'),
    '\nThe tide is in.[^late]\n\n[^late]: And late.\n',
  );

  const [reused, fresh] = [await print(dir), await print(dir, true)];
  expect(reused.booklet.pictures).toHaveLength(fresh.booklet.pages.length);
  expect(reused.booklet).toEqual(fresh.booklet);
  expect(reused.booklet.pages).not.toEqual(first.pages);
  expect(reused.composed).toBeLessThan(fresh.composed * 0.7);
});

test('a new style, or a page more before it, sets a chapter again', async () => {
  const lines = (count) => 'The sea took the road.\n\n'.repeat(count);
  const dir = folder({
    'book.yaml': 'title: Salt\ntheme: classic\nstyle: own.css\nprint: { contents: false }\n',
    'own.css': '',
    'a.md': `# A\n\n${lines(20)}`,
    'b.md': `# B\n\n${lines(20)}`,
    'c.md': `# C\n\n${lines(50)}`,
  });
  await print(dir);
  const edits = { 'a.md': lines(30), 'own.css': 'p { padding-bottom: 1em }' };
  for (const [file, more] of Object.entries(edits)) {
    appendFileSync(path.join(dir, file), more);
    expect((await print(dir)).booklet).toEqual((await print(dir, true)).booklet);
  }
});

async function warningsOf(dir, outputs, changes = {}) {
  const book = await loadBook(diskSource(dir), host);
  const plan = { editions: book.editions, outputs };
  return (await build(book, { ...host, ...changes }, plan)).messages;
}

test('press files that lacked Ghostscript are not kept', async () => {
  const dir = folder({ 'book.yaml': 'press: { shop: mixam }\n', 'a.md': '# A\n\nText.\n' });
  for (const lack of ['It is missing.', 'It is still missing.']) {
    const messages = await warningsOf(dir, ['press'], { separator: async () => lack });
    expect(messages.find(({ rule }) => rule === 'press-colour').message).toContain(lack);
  }
});

test('a warning follows its setting to another line', async () => {
  const dir = folder({ 'a.md': '# A\n\nText.\n' });
  for (const line of [1, 2]) {
    writeFileSync(path.join(dir, 'book.yaml'), `${'\n'.repeat(line - 1)}print: { qr: true }\n`);
    expect(await warningsOf(dir, ['pdf'])).toMatchObject([{ rule: 'print-qr', line }]);
  }
});
