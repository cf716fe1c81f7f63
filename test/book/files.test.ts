import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, rollfold } from '../support/book.ts';
import { body, load, places, read, loadPath } from '../support/manuscript.ts';

const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
const levels = ({ messages }) =>
  messages.map(({ file, severity, message }) => `${file} ${severity} ${/leads \w+/.exec(message)}`);

function linked(links, files = {}) {
  const root = folder({ 'book/a.md': '# A', 'away/b.md': '# Private', ...files });
  for (const [name, target] of Object.entries(links))
    symlinkSync(target, path.join(root, 'book', name));
  return loadPath(path.join(root, 'book'));
}

describe('a symbolic link', () => {
  it('is named, and not published, if it leads outside, nowhere or round', async () => {
    const book = await linked({
      'b.md': '../away/b.md',
      more: '../away',
      'c.md': 'gone.md',
      'd.md': 'd.md',
      self: '.',
    });
    expect(book.chapters.map(({ file }) => file)).toEqual(['a.md']);
    expect(levels(book)).toEqual([
      'b.md error leads outside',
      'c.md error leads to',
      'd.md error leads round',
      'more error leads outside',
      'self warning leads round',
    ]);
  });

  it('is followed within the book, and may be excluded', async () => {
    const book = await linked(
      { 'b.md': '.parts/b.md', more: '../away' },
      { 'book/.parts/b.md': '# B', 'book/book.yaml': 'exclude: [more]' },
    );
    expect([book.chapters.map(({ title }) => title), book.messages]).toEqual([['A', 'B'], []]);
  });
});

describe('a single file', () => {
  const dir = folder({
    'brew.md':
      '# Eel Pie\n\n![An eel](art/eel.svg)\n\n| d2 | Filling |\n|-|-|\n| 1 | Eel |\n| 2 | Mud |',
    'art/eel.svg': svg,
    'other.md': '[Dead](x.md)',
    'brew.docx': '',
  });

  it('is a book, with the pictures beside it and none of the other chapters', async () => {
    const book = await loadPath(path.join(dir, 'brew.md'));
    expect([book.title, book.chapters.length, book.messages]).toEqual(['Eel Pie', 1, []]);
    expect(body(book.chapters[0])).toContain('src="art/eel.svg"');
  });

  it('is rolled on by its path', async () => {
    const { stdout } = await rollfold(
      ['roll', 'brew/eel-pie', '--book', 'brew.md', '--value', '2'],
      { cwd: dir },
    );
    expect(stdout).toContain('Mud');
  });

  it('is pointed to `import` if it is from Word', async () => {
    await expect(loadPath(path.join(dir, 'brew.docx'))).rejects.toThrow('rollfold import');
  });
});

it('finds the book that `init` made beside an empty content/', async () => {
  const cwd = folder({ 'book.yaml': 'title: Mire', 'a.md': 'Text' });
  mkdirSync(path.join(cwd, 'content'));
  expect((await rollfold(['check'], { cwd })).stderr).toContain('No problems in 1 chapter');
});

it('says what to do with a HEIC picture', async () => {
  const { messages } = await read('![A cat](cat.HEIC)', { 'cat.HEIC': '\0\0\0\x18ftypheic' });
  expect(messages).toMatchObject([{ line: 1, message: expect.stringContaining('as JPEG or PNG') }]);
});

describe('YAML aliases', () => {
  const bomb = [
    'a0: &a0 [x, x]',
    ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
  ].join('\n');

  it('may be used hundreds of times', async () => {
    const { settings } = await load({
      'a.md': 'A',
      'book.yaml': `title: &me Ann\nauthors: [${Array(300).fill('*me')}]`,
    });
    expect(settings.authors).toEqual(Array(300).fill('Ann'));
  });

  it.each([
    [bomb, 14],
    ['title: A\nauthors: &all [*all]', 2],
  ])('are refused where they run away', async (yaml, line) => {
    const error = await load({ 'a.md': 'A', 'book.yaml': yaml }).catch((thrown) => thrown);
    expect(error.messages).toMatchObject([
      { file: 'book.yaml', line, message: expect.stringContaining('more than 50000') },
    ]);
    expect((await read(`---\n${yaml}\n---\nA`)).at).toEqual([`a.md:${line + 1} front-matter`]);
    const { messages } = await read('A', { 'editions/ink/edition.yaml': yaml });
    expect(places(messages)).toEqual([`editions/ink/edition.yaml:${line} edition-syntax`]);
  });
});

it.each([
  ['quotes', '>'.repeat(5000)],
  ['lists', '- '.repeat(5000)],
  ['stars', `${'*'.repeat(3000)}a${'*'.repeat(3000)}`],
  ['emphases', `${'*a '.repeat(3000)}${'b* '.repeat(3000)}`],
  ['tags', '<div>'.repeat(900)],
])('refuses %s nested absurdly, on their line', async (_, opening) => {
  expect((await read(`# A\n\n${opening} Deep`)).at).toEqual(['a.md:3 file-nesting']);
});

describe("a text editor's own habits are named", () => {
  const thrown = (files) => load(files).catch((error) => error);

  it('a hidden ending, even on the only chapter', async () => {
    const files = { 'book.yaml.txt': 'title: B', 'notes.txt': '', 'b.md.rtf': '' };
    expect((await read('A', files)).at.sort()).toEqual([
      'b.md.rtf:1 file-name',
      'book.yaml.txt:1 file-name',
    ]);
    expect((await thrown({ 'brew.md.txt': '# A' })).messages[0].message).toContain('`brew.md`');
  });

  it('rich text', async () => {
    expect((await read('{\\rtf1\\ansi A}')).at).toEqual(['a.md:1 file-encoding']);
  });

  it('curly quotes', async () => {
    const { messages } = await thrown({ 'a.md': 'A', 'book.yaml': 'title: “A: b”' });
    expect(messages[0].message).toContain('straight quotes');
  });
});
