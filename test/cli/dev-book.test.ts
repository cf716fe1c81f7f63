import path from 'node:path';
import { expect, test } from 'vitest';
import { DevBook } from '../../src/cli/dev-book.ts';
import { folder } from '../support/book.ts';

test("a single file is served alone, and its folder isn't watched whole", async () => {
  const dir = folder({ 'zine.md': '# Zine\n', 'other.md': '# Other\n', 'a/b/c/deep.md': '' });
  const devBook = new DevBook(path.join(dir, 'zine.md'), {});
  expect((await devBook.load()).book.chapters.map(({ slug }) => slug)).toEqual(['zine']);
  const watched = devBook.watched().map((file) => path.relative(dir, file));
  expect(watched).toEqual(['other.md', 'zine.md', 'book.yaml']);
});

test("a theme that is tried outranks an edition's own, whose file is named", async () => {
  const file = 'editions/night/edition.yaml';
  const devBook = new DevBook(folder({ 'a.md': '# A\n', [file]: 'theme: compact\n' }), {});
  const theme = async () => (await devBook.load()).editions[0].edition.theme;
  expect(await theme()).toBe('compact');
  devBook.tryTheme('classic');
  expect(await theme()).toBe('classic');
  expect(devBook.themes().editions).toEqual([{ folder: '', theme: 'compact', file, line: 1 }]);
  devBook.tryTheme('./elsewhere');
  expect(await theme()).toBe('compact');
});
