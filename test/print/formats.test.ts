import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { printSettings } from '../../src/model/settings/print.ts';
import { folder, run } from '../support/book.ts';
import { loadPath } from '../support/manuscript.ts';
import { marksIn, scribe } from './manuscripts.ts';
import { compareMarks } from './pdf.ts';
import { printBook, printed, refusal } from './printed.ts';

const { times, words, paragraphs, table } = scribe('formats');
const rooms = (count, length) =>
  `# Salt Roads\n\n${times(count, (at) => `## Room ${at + 1}\n\n${words(length)}`).join('\n\n')}\n\n${table(['d6', 'Find'], 6, (at, column) => (column ? words(2) : at + 1))}`;
const WHOLE = { margin: 0 };
const millimetres = ({ width, height }) =>
  [width, height].map((side) => Math.round((side * 25.4) / 72));

describe('each format holds every word, on exactly its pages, at its true size', () => {
  test.for([
    [{ format: 'sheet', pages: 1 }, rooms(12, 55), 1, [210, 297]],
    [
      { format: 'sheet', pages: 2, orientation: 'landscape', columns: 4 },
      rooms(22, 55),
      2,
      [297, 210],
    ],
    [{ format: 'pamphlet' }, rooms(18, 55), 6, [94, 210]],
    [{ format: 'pamphlet', orientation: 'landscape' }, rooms(18, 55), 6, [210, 94]],
    [{ format: 'mini' }, rooms(12, 50), 8, [70, 105]],
    [{ format: 'mini', pages: 16 }, rooms(16, 35), 16, [53, 70]],
  ])('%j', async ([print, text, count, size]) => {
    const { pages, extent, messages } = await printed({ print }, { 'a.md': text }, WHOLE);
    expect([pages.length, millimetres(pages[0]), extent.blanks, messages]).toEqual([
      count,
      size,
      [],
      [],
    ]);
    expect(compareMarks(text, pages)).toEqual({ lost: [], repeated: [] });
    const all = pages.map((page) => page.text).join(' ');
    expect([all.match(/Salt\s*Roads/gi).length, all.includes('Contents')]).toEqual([1, false]);
  });
});

test('a sheet has the title and byline at its head, the licence at its foot, and no page numbers', async () => {
  const settings = {
    subtitle: 'A crawl',
    authors: ['Maud'],
    licence: 'CC BY 4.0',
    print: { format: 'sheet', columns: 4 },
  };
  const chapters = {
    'a.md': `# Above\n\nSee [below](b.md).\n\n${paragraphs(4)}`,
    'b.md': `# Below\n\n${paragraphs(1)}`,
  };
  const { pages } = await printed(settings, chapters, WHOLE);
  const [{ lines, text, runs }] = pages;
  expect([pages.length, ...lines.slice(0, 2)]).toEqual([1, 'Salt Roads', 'A crawl · Maud']);
  expect(text).toMatch(/See below\..*CC BY 4\.0$/);
  const starts = runs
    .filter((run) => marksIn(run.text).length > 0)
    .map(({ x }) => Math.floor((x - 30) / 134));
  expect(new Set(starts)).toEqual(new Set([0, 1, 2, 3]));
});

test('in two columns, a small map stays in one, and a large one spans both', async () => {
  const map = (title, width) => `:::dungeon[${title}]\n\`\`\`\n${'.'.repeat(width)}\n\`\`\`\n:::`;
  const text = ['# Salt Roads', map('Cell', 8), paragraphs(3), map('Hall', 30), paragraphs(1)];
  const { pages } = await printed(
    { print: { format: 'sheet' } },
    { 'a.md': text.join('\n\n') },
    WHOLE,
  );
  const [{ runs, width }] = pages;
  // Each has a legend of one entry, at its middle.
  const places = runs
    .filter((run) => run.text.includes('feet'))
    .map(({ x }) => Math.round((x / width) * 4));
  expect(places).toEqual([1, 2]);
});

test('a pamphlet with too much says how much to cut, and where; and that much is enough', async () => {
  const sections = times(44, (at) => `## Room ${at + 1}\n\n${words(at === 3 ? 200 : 50)}`);
  const book = (count) => [
    { print: { format: 'pamphlet' } },
    { 'a.md': `# Salt Roads\n\n${sections.slice(0, count).join('\n\n')}` },
  ];
  const [{ file, line, message }] = await refusal(...book(44));
  expect([file, line > 50]).toEqual(['a.md', true]);
  expect(message).toMatch(
    /^The pamphlet is full here, at 8 pt\. Cut about [\d,]+ words\. The longest parts are “Room 4” \(202 words\)/,
  );
  const cut = Number(/about ([\d,]+)/.exec(message)[1].replace(',', ''));
  expect((await printed(...book(44 - Math.ceil(cut / 52)))).pages).toHaveLength(6);
});

test('a pamphlet with too little still folds, with its back cover last', async () => {
  const settings = { blurb: 'Go east.', print: { format: 'pamphlet', covers: true } };
  const { pages, extent, messages } = await printed(settings, { 'a.md': rooms(1, 40) }, WHOLE);
  expect([pages.length, extent.blanks]).toEqual([6, [3, 4, 5]]);
  expect(pages[5].text).toContain('Go east.');
  expect(messages).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('fills 3 of its 6 panels') },
  ]);
});

test.for([
  [{ format: 'pamphlet', pages: 8 }, 'Expected 6'],
  [{ format: 'mini', pages: 12 }, 'Expected 8 or 16'],
  [{ pages: 1 }, 'print.format: sheet'],
])('%j is refused', ([print, advice]) => {
  expect(printSettings.safeParse(print).error.issues[0].message).toContain(advice);
});

describe('the furniture', () => {
  const chapters = {
    'a.md': `---\nprint: { title: Setting out }\n---\n# One\n\n## Mules\n\n${paragraphs(9)}`,
    'b.md': `---\nprint: { title: false }\n---\n# Two\n\nSee [the mules](a.md#mules).`,
  };

  test('is reworded in settings', async () => {
    const print = {
      covers: false,
      contents: false,
      folios: 'leaf {page}',
      heads: { left: '{chapter} of {book}' },
    };
    const { pages } = await printed({ print }, chapters);
    expect([pages[0].lines[0], pages[0].folio]).toEqual(['Setting out', 'leaf 1']);
    expect(pages[1].head.replaceAll(' ', '').toLowerCase()).toBe('settingoutofsaltroads');
    expect(pages.at(-1).text).toBe('See the mules (p. 1).');
  });

  test('without folios has nothing that refers to them', async () => {
    const { pages } = await printed({ print: { folios: false } }, chapters);
    expect(
      pages
        .slice(1, -1)
        .map(({ folio }) => folio)
        .join(''),
    ).toBe('');
    expect(pages.map(({ text }) => text).join()).not.toMatch(/Contents|\(p\./);
  });

  test('numbers only the chapters that are to be numbered', async () => {
    const numbered = (numbering, title) =>
      `---\nnumbering: ${numbering}\n---\n# ${title}\n\n## Air\n\nText.`;
    const files = {
      'a.md': numbered(false, 'Preface'),
      'b.md': numbered(true, 'Rules'),
      'c.md': numbered('A', 'Gear'),
    };
    const { pages } = await printed(
      { theme: 'orbital', numbering: false, print: { contents: false } },
      files,
    );
    const numbers = pages.slice(1, -1).map(({ text }) => text.match(/\b([\dA]\.\d|01|A)\b/g));
    expect(numbers).toEqual([null, ['01', '1.1'], ['A', 'A.1']]);
  });

  test('stays on the page in narrow margins, or they are refused', async () => {
    const book = (top) => [
      { theme: 'orbital', print: { margins: { top, outer: 7 } } },
      { 'a.md': '# Relay\n\nText.' },
    ];
    const { pages } = await printed(...book(8), { margin: 22 });
    expect(pages[1].head).toBe('2');
    const [{ message }] = await refusal(
      { theme: 'storybook', print: { margins: { bottom: 5 } } },
      book()[1],
    );
    expect(message).toMatch(/^The bottom margin has no room for the folio of page 2\. Add \d+ mm/);
  });
});

test('a right-to-left book’s cover is set from the right', async () => {
  const settings = { language: 'he', theme: 'orbital', subtitle: 'Ebb' };
  const [{ runs, width }] = (await printed(settings, { 'a.md': '# A' }, WHOLE)).pages;
  expect(runs.find(({ text }) => text === 'Ebb').x).toBeGreaterThan(width / 2);
});

test('in a riot pamphlet, a chapter’s icon does not run off the head of the panel', async () => {
  const { files } = await printed(
    { title: 'Fen', theme: 'riot', print: { format: 'pamphlet' } },
    { 'a.md': `---\nicon: butterfly\n---\n${rooms(9, 55)}`, 'b.md': `# Below\n\n${paragraphs(6)}` },
  );
  const cwd = folder({ 'a.pdf': files.get('pdf/booklet.pdf') });
  const edge = ['-f', '2', '-l', '2', '-W', '260', '-H', '2', '-r', '72', '-gray', '-singlefile'];
  await run('pdftoppm', [...edge, 'a.pdf', 'edge'], { cwd });
  const greys = readFileSync(path.join(cwd, 'edge.pgm')).subarray(-260);
  expect(Math.min(...greys)).toBe(255);
});

test('a page count is only a limit for a copy with its secrets cut', async () => {
  const text = `# Ferry\n\n${paragraphs(2)}\n\n:::secret\n${paragraphs(26)}\n:::`;
  const { pages, extent } = await printed(
    { print: { pages: 8 } },
    { 'a.md': text },
    { players: true },
  );
  expect([pages.length, extent.blanks]).toEqual([3, []]);
});

test.for([
  ['pamphlet', 6],
  ['one-page', 1],
  ['game', 12],
])('the %s template fills its %i, with nothing to report', async ([name, count]) => {
  const book = await loadPath(`templates/${name}`);
  const { extent, messages } = await printBook(book);
  expect([book.messages, messages, extent.pages, extent.blanks]).toEqual([[], [], count, []]);
  expect(book.tables.length).toBeGreaterThan(1);
});
