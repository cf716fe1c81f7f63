import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder } from '../support/book.ts';
import { body, load, loadFolder, places, read, loadPath } from '../support/manuscript.ts';

const named = (...names) => Object.fromEntries(names.map((name) => [name, 'Text.']));
const outline = ({ chapters }) => chapters.map(({ depth, file }) => '>'.repeat(depth) + file);
const matter = (yaml) => `---\n${yaml}\n---\nText.`;

describe('order', () => {
  test('is natural, with the front page first', async () => {
    const book = await load(named('10-c.md', '2-b.mdx', 'apple.md', 'Zebra.md', 'README.md'));
    expect(outline(book)).toEqual(['README.md', '2-b.mdx', '10-c.md', 'apple.md', 'Zebra.md']);
  });

  test('nests a folder under its own chapter', async () => {
    const book = await load(
      named('a.md', 'a/x.md', 'a-z.md', 'b/a.md', 'b/index.md', 'c/a.md', 'c/c.md', 'd/loose.md'),
    );
    expect(outline(book).join(' ')).toBe(
      'a.md >a/x.md a-z.md b/index.md >b/a.md c/c.md >c/a.md d/loose.md',
    );
  });

  test('follows order, nav_order and parent', async () => {
    const book = await load({
      'a.md': matter('title: Last\nnav_order:'),
      'b.md': matter('title: Rules\norder: 2'),
      'c.md': matter('nav_order: 1'),
      'd.md': matter('parent: Rules\nnav_order: 10'),
      'e.md': matter('parent: Rules\nnav_order: 9'),
    });
    expect(outline(book)).toEqual(['c.md', 'b.md', '>e.md', '>d.md', 'a.md']);
  });

  test('keeps chapters that name each other as parent', async () => {
    const book = await load({ 'a.md': matter('parent: B'), 'b.md': matter('parent: A') });
    expect(outline(book)).toEqual(['b.md', '>a.md']);
  });

  test('follows the list in the settings, and says what it leaves out', async () => {
    const book = await load({
      ...named('a.md', 'z.md', 'm.md', 'm/1.md', 'm/2.md', 'm/3.md', 'notes/x.md', 'stray.md'),
      'book.yaml': 'exclude: [notes]\nchapters: [z, m, ./a.md, m/2.md]',
    });
    expect(outline(book)).toEqual(['z.md', 'm.md', '>m/1.md', '>m/3.md', 'a.md', 'm/2.md']);
    expect(places(book.messages)).toEqual(['book.yaml:2 chapter-unlisted']);
    expect(book.messages[0].message).toContain('stray.md');
  });

  test('skips tool folders, editions, output, drafts and what is excluded', async () => {
    const book = await loadFolder({
      ...named('a.md', '.obsidian/x.md', 'node_modules/p/x.md', 'editions/e/x.md', 'x.old.md'),
      ...named('dist/.rollfold-output', 'dist/pdf/x.md'),
      'b.md': matter('draft: true'),
      'book.yaml': 'exclude: ["*.old.md"]',
    });
    expect(outline(book)).toEqual(['a.md']);
  });
});

test('slugs are readable and never collide', async () => {
  const slugs = {
    'A b.md': 'a-b',
    'a-b.md': 'a-b-2',
    '03 - Événements #1.md': 'evenements-1',
    '5e.md': '5e',
    '14 - 5e Foes.md': '5e-foes',
    'north/towns.md': 'towns',
    'south/towns.md': 'south-towns',
    'south/index.md': 'south',
    'Бой.md': 'бой',
    '魔法.md': '魔法',
    '???.md': 'chapter',
    'index.md': 'introduction',
    '404.md': '404-2',
    'Print it.md': 'print-it-2',
  };
  const book = await load({ ...named(...Object.keys(slugs)), 'x.md': matter('slug: My Page') });
  expect(Object.fromEntries(book.chapters.map(({ file, slug }) => [file, slug]))).toEqual({
    ...slugs,
    'x.md': 'my-page',
  });
});

describe('titles and headings', () => {
  test.each([
    ['no heading', 'Text.\n\n### Deep', 'Wild magic', '1 Wild magic, 2 Deep'],
    ['an h1', '# Surges\n\n## A\n\n#### B', 'Surges', '1 Surges, 2 A, 3 B'],
    ['several h1s', '# One\n\n## A\n\n# Two\n\n## B', 'One', '1 One, 2 A, 2 Two, 3 B'],
    ['a title over h1s', '---\ntitle: All\n---\n# One\n# Two', 'All', '1 All, 2 One, 2 Two'],
    ['a short title', '---\ntitle: 1.10\n---\n# In full', '1.10', '1 In full'],
    ['its name as an h2', '## Wild Magic\n\n### A', 'Wild Magic', '1 Wild Magic, 2 A'],
    ['a key twice', '---\ntitle: A\ntitle: "Part #2"\n---\n', 'Part #2', '1 Part #2'],
    ['a null title', '---\ntitle: null\n---\n', 'Wild magic', '1 Wild magic'],
  ])('with %s', async (_, text, title, headings) => {
    const { chapter, at } = await read(text, {}, '02-wild-magic.md');
    expect(chapter.title).toBe(title);
    expect(chapter.headings.map(({ depth, text }) => `${depth} ${text}`).join(', ')).toBe(headings);
    expect(at).toEqual([]);
  });

  test.each([
    ['14 - 5e Foes.md', '5e Foes'],
    ['2.1 Foes.md', '2.1 Foes'],
    ['3. Foes.md', 'Foes'],
    ['100 Rumours.md', '100 Rumours'],
  ])('from the name %s', async (name, title) => {
    expect((await read('Text.', {}, name)).chapter.title).toBe(title);
  });

  test('ids are unique, and know their edition and medium', async () => {
    const { chapter } = await read('# T\n## A\n## A\n## B {#a}\n:::print-only\n## ?!\n:::');
    expect(chapter.headings.map(({ id }) => id)).toEqual(['t', 'a-1', 'a-2', 'a', 'section']);
    expect(chapter.headings.at(-1).medium).toBe('print');
  });

  test('broken front matter is reported on its line', async () => {
    const { at, html } = await read('---\nlayout: x\ntitle: Magic: the basics\n---\nText.');
    expect([at, html]).toEqual([['a.md:3 front-matter'], '<p>Text.</p>']);
  });

  test('text between two opening rules is not front matter', async () => {
    expect((await read('---\n\nOnce upon a time\n\n---')).html).toContain('Once upon a time');
  });
});

describe('a book without settings', () => {
  test('takes the title of its only chapter', async () => {
    expect(await load({ 'x.md': '# The Mire' })).toMatchObject({
      title: 'The Mire',
      id: 'the-mire',
    });
  });

  test('has the same id in any folder, and not the id of another book', async () => {
    const [one, copy, other] = await Promise.all(
      [named('a.md', 'b.md'), named('a.md', 'b.md'), named('a.md', 'c.md')].map((f) => load(f)),
    );
    expect(copy.id).toBe(one.id);
    expect(other.id).not.toBe(one.id);
  });
});

describe('files', () => {
  const text = '---\ntitle: Café\n---\n\n:::aside[Hi]\nOne\ntwo\n:::\n\n[x](#nowhere)\n';

  test.each([
    ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['CR', text.replaceAll('\n', '\r')],
  ])('with %s read as clean ones', async (_, saved) => {
    const [clean, other] = [await read(text), await read(saved)];
    expect([other.chapter.title, other.html, other.at]).toEqual(['Café', clean.html, clean.at]);
  });

  test.each([
    ['Latin-1', Buffer.from(text, 'latin1'), 'file-encoding'],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le'), 'file-encoding'],
    ['over 4 MB', 'x'.repeat(4.1 * 2 ** 20), 'file-size'],
  ])('that are %s are refused', async (_, saved, rule) => {
    expect((await read(saved)).messages).toMatchObject([{ rule, severity: 'error' }]);
  });

  test('an empty one gets a warning', async () => {
    expect((await read('\n')).at).toEqual(['a.md:1 file-empty']);
  });

  test('a missing folder, a file and an empty folder each get their own words', async () => {
    const dir = folder({ 'notes.txt': '' });
    await expect(loadPath(path.join(dir, 'x'))).rejects.toThrow('There is no folder');
    await expect(loadPath(path.join(dir, 'notes.txt'))).rejects.toThrow(
      'is a file, but not a chapter',
    );
    await expect(loadPath(dir)).rejects.toThrow('No chapters');
  });

  test('a second load sees an edit, and is unaffected by the first', async () => {
    const dir = folder({ 'a.md': '[b](b.md#old) <Dice> [^1]\n\n[^1]: Note', 'b.md': '## Old' });
    const first = await loadPath(dir);
    expect({ ...(await loadPath(dir)), source: first.source }).toEqual(first);
    writeFileSync(path.join(dir, 'b.md'), '## New');
    const edited = await loadPath(dir);
    expect(body(edited.chapters[1])).toBe('<h2 id="new">New</h2>');
    expect(places(edited.messages).sort()).toEqual([
      'a.md:1 component-in-md',
      'a.md:1 link-anchor',
    ]);
  });
});
