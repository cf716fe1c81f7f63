import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addFile, filesIn, replaceFolder } from '../../src/build/output.ts';
import { folder } from '../support/book.ts';

const write = (name, text) => async (dir) => writeFileSync(path.join(dir, name), text);
const setUp = (files) => {
  const root = folder({ 'book/rules.md': '# Rules', ...files });
  return { root, book: { dir: path.join(root, 'book') }, out: path.join(root, 'out') };
};

describe('the output folder', () => {
  test("replaces Rollfold's files and keeps the author's", async () => {
    const { book, out } = setUp();
    await replaceFolder(out, book, write('old.html', 'old'));
    addFile(out, book, 'pdf/booklet-faulty.pdf', new Uint8Array(1));
    writeFileSync(path.join(out, 'CNAME'), 'mine');
    await replaceFolder(out, book, write('new.html', 'new'));
    expect(filesIn(out)).toEqual(['.rollfold-output', 'CNAME', 'new.html']);
    expect(existsSync(path.join(out, 'pdf'))).toBe(false);
  });

  test('is left as it was when filling fails', async () => {
    const { book, out } = setUp();
    await replaceFolder(out, book, write('index.html', 'good'));
    const failing = async (dir) => {
      await write('index.html', 'half')(dir);
      throw new Error('Out of ink');
    };
    await expect(replaceFolder(out, book, failing)).rejects.toThrow('Out of ink');
    expect(filesIn(out)).toEqual(['.rollfold-output', 'index.html']);
    expect(readFileSync(path.join(out, 'index.html'), 'utf8')).toBe('good');
  });

  test.each([
    ['book', 'holds the manuscript'],
    ['.', 'holds the manuscript'],
    ['link', 'holds the manuscript'],
    ['photos', 'holds files that Rollfold did not make'],
    ['photos/cat.jpg', 'is a file'],
    ['future', 'that this version cannot read'],
  ])('refuses %s, which %s', async (target, cause) => {
    const { root, book } = setUp({
      'photos/cat.jpg': 'cat',
      'future/.rollfold-output': '{"version":2}',
    });
    symlinkSync(book.dir, path.join(root, 'link'));
    const before = filesIn(root);
    await expect(replaceFolder(path.join(root, target), book, write('x', ''))).rejects.toThrow(
      cause,
    );
    expect(filesIn(root)).toEqual(before);
  });

  test('reads a version 1 marker, and removes nothing outside the folder for it', async () => {
    const marker = '{"version":1,"files":["old.html","../book/rules.md"]}';
    const { root, book, out } = setUp({ 'out/.rollfold-output': marker, 'out/old.html': '' });
    await replaceFolder(out, book, write('new.html', ''));
    expect(filesIn(root)).toEqual(['book/rules.md', 'out/.rollfold-output', 'out/new.html']);
  });
});
