import path from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { folder, rollfold, run } from '../support/book.ts';
import { marksIn, scribe } from './manuscripts.ts';
import { compareMarks, readPdf } from './pdf.ts';

const { mark, times, words, paragraphs, table } = scribe('composing');
const roller = (sides, length) =>
  table([`d${sides}`, 'Result'], sides, (at, column) => (column ? words(length) : at + 1));
const lines = (count) => times(count, mark).join('\n\n');
const matter = (print) => `---\nprint: ${JSON.stringify(print)}\n---\n`;

// Each is met at many depths of a page, by the growing text between one and the next.
const TABLES = times(9, (at) => roller([6, 20, 12][at % 3], [8, 6, 16][at % 3]));
const LIST = times(20, (at) => `${at + 1}. ${words(7)}`).join('\n');
const ENTRIES = times(
  16,
  (at) =>
    `${at % 2 ? '' : `## ${mark()}\n\n`}### ${mark()}\n\n${words(9)}\n\n${times(2 + (at % 4), () => `- ${words(14)}`).join('\n')}`,
);
const FLOATED = roller(12, 19);
const LONG = roller(50, 7);
const PAIR = [roller(6, 1), roller(6, 1)];
const LONE = roller(6, 1);
const KEPT = paragraphs(5, 70);
const PAGE = lines(37);
const SPREAD = paragraphs(11);
const HALVES = [paragraphs(2), paragraphs(1)];
const [WIDE, FIRST, SECOND] = [words(60), words(12), words(12)];
const IN_COLUMNS = [roller(12, 3), roller(20, 5), roller(100, 6), roller(8, 9)];
const NOTES = times(6, () => words(70));

const CHAPTERS = {
  Inside: `${matter({ place: 'inside-front' })}# Inside\n\n${words(30)}`,
  Behind: `${matter({ place: 'inside-back' })}# Behind\n\n${words(30)}`,
  Tables: `${TABLES.map((one, at) => `${words(30 + at * 22)}\n\n${one}`).join('\n\n')}\n\n${paragraphs(2)}\n\n## 1d20 Omens\n\n${LIST}`,
  Pictures: times(4, (at) => `${paragraphs(2 + at)}\n\n![A night](night.png)`).join('\n\n'),
  Entries: ENTRIES.join('\n\n'),
  Float: `## Winds\n\n${paragraphs(2)}\n\n${FLOATED}\n\n${paragraphs(6)}`,
  Long: `::page-break{to=right}\n\n${paragraphs(3)}\n\n${LONG}\n\n${paragraphs(5)}`,
  Abreast: `## Hair\n\n${PAIR[0]}\n\n## Eyes\n\n${PAIR[1]}\n\n## Alone\n\n${paragraphs(1)}\n\n${LONE}`,
  Kept: `${paragraphs(2)}\n\n:::keep\n${KEPT}\n:::`,
  Page: `:::page{background=black ink=white folio=false}\n${PAGE}\n:::`,
  Spread: `${words(20)}\n\n:::spread\n${SPREAD}\n:::\n\n${words(20)}`,
  Halves: `:::spread\n${HALVES.join('\n\n::page-break\n\n')}\n:::`,
  Panorama: `${paragraphs(2)}\n\n![A view](view.png){place=spread}\n\n${paragraphs(9)}`,
  Columns: `${matter({ columns: 2, background: 'night.png' })}# Columns\n\n:::wide\n${WIDE}\n:::\n\n${FIRST}\n\n::column-break\n\n${SECOND}`,
  Narrow: `${matter({ columns: 2 })}# Narrow\n\n${IN_COLUMNS.map((one) => `${paragraphs(2)}\n\n${one}`).join('\n\n')}\n\n${paragraphs(8)}`,
  Noted: `${table(['d6', 'Thing'], 6, (at, column) => (column ? `${mark()}[^${at}]` : at + 1))}\n\n${NOTES.map((note, at) => `[^${at}]: ${note}`).join('\n')}`,
  Stroked: '## Dusk falls on the long road\n\n### Dawn comes to the far shore\n\nText.',
};

let pdf, file, log;
beforeAll(async () => {
  const flat = (background, width) =>
    sharp({ create: { width, height: 700, channels: 3, background } }).png();
  const blue = { input: await flat('blue', 494).toBuffer(), left: 494, top: 0 };
  const dir = folder({
    ...Object.fromEntries(
      Object.entries(CHAPTERS).map(([title, text], at) => [
        `${at + 1}.md`,
        text.startsWith('---') ? text : `# ${title}\n\n${text}\n`,
      ]),
    ),
    'book.yaml': 'title: Composed\nstyle: look.css\nprint: { contents: 1, index: true }',
    'look.css':
      '[data-title=Stroked] h2 { -webkit-text-stroke: 0.4px black } [data-title=Stroked] h3 { filter: drop-shadow(1px 1px 1px grey) }',
    'view.png': await flat('red', 988).composite([blue]).toBuffer(),
    'night.png': await flat('navy', 500).toBuffer(),
  });
  const out = path.join(folder(), 'out');
  const { code, stdout, stderr } = await rollfold(['build', dir, '--out', out, '--only', 'pdf']);
  if (code !== 0) throw new Error(stderr);
  [file, log] = [path.join(out, 'pdf/booklet.pdf'), stdout];
  pdf = await readPdf(file);
});

/** The numbers of the pages on which a text is printed. */
function pagesOf(text) {
  const marks = marksIn(text);
  const numbers = pdf.pages.filter((page) => marks.some((one) => page.marks.includes(one)));
  expect(numbers.length).toBeGreaterThan(0);
  return numbers.map(({ number }) => number);
}
const pageOf = (text) => pdf.pages[pagesOf(text)[0] - 1];
const runsOf = (text) =>
  pageOf(text).runs.filter((one) => marksIn(one.text).some((each) => marksIn(text).includes(each)));

/** A page's pixels, and the colour at a share of its width and height. */
async function look(number) {
  const cwd = folder();
  await run(
    'pdftoppm',
    ['-r', '40', '-f', number, '-l', number, '-singlefile', '-png', file, 'p'],
    { cwd },
  );
  const { data, info } = await sharp(path.join(cwd, 'p.png'))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (x, y) => {
    const start =
      (Math.floor(y * (info.height - 2)) * info.width + Math.floor(x * (info.width - 2))) * 3;
    return [...data.subarray(start, start + 3)].map((value) => Math.round(value / 128));
  };
  return { at, lightest: data.reduce((most, value) => Math.max(most, value), 0) };
}

test('every word is printed once', () => {
  const manuscript = Object.values(CHAPTERS).join('\n');
  expect(compareMarks(manuscript, pdf.pages)).toEqual({ lost: [], repeated: [] });
});

describe('without being asked', () => {
  test('no table that fits a page is divided, in one column or two', () => {
    const whole = [...TABLES, LIST, FLOATED, ...IN_COLUMNS.toSpliced(2, 1)];
    expect(whole.map((one) => pagesOf(one).length)).toEqual(whole.map(() => 1));
  });

  test('that leaves no page a third empty, and the build says so', () => {
    const inner = ['Tables', 'Entries', 'Float', 'Narrow'].flatMap((title) =>
      pagesOf(CHAPTERS[title]).slice(0, -1),
    );
    const depths = inner.map((number) => Math.max(...pdf.pages[number - 1].runs.map(({ y }) => y)));
    expect(Math.min(...depths)).toBeGreaterThan(54 + (487 * 2) / 3);
    const divided = [LONG, IN_COLUMNS[2]].map((one) => pagesOf(one)[0]).join(', ');
    expect(log).toContain(`2 tables divided (p. ${divided}), all longer than a page; `);
    const sparse = /a third empty(?: \(p\. (.*)\))?/.exec(log)[1]?.split(', ').map(Number) ?? [];
    expect(sparse).toEqual([pagesOf(CHAPTERS.Kept)[0]]);
  });

  test('a table floats on with its title, and the text says where to', () => {
    const [number] = pagesOf(FLOATED);
    expect(pdf.pages[number - 2].text).toContain(`Winds (p. ${number})`);
    expect(pdf.pages[number - 1].lines[0].replaceAll(' ', '').toLowerCase()).toBe('winds');
    expect(pdf.pageWith('Index of tables').text).toContain(`Winds ${number}`);
  });

  test('a table of two pages lies on a spread', () => {
    const [first, ...others] = pagesOf(LONG);
    expect([first % 2, others]).toEqual([0, [first + 1]]);
  });

  test('no page turn parts a short entry', () => {
    expect(pagesOf(ENTRIES.join()).length).toBeGreaterThan(3);
    expect(ENTRIES.map(pagesOf).filter((on) => on.length > 1 && on[0] % 2 === 1)).toEqual([]);
  });

  test('short tables stand side by side', () => {
    const [[left], [right]] = PAIR.map(runsOf);
    expect(right.y).toBe(left.y);
    expect(right.x).toBeGreaterThan(210);
  });

  test('a one-word table takes half the width', async () => {
    const { at } = await look(String(pagesOf(LONE)[0]));
    const [top, foot] = [runsOf(LONE)[0].y - 25, runsOf(LONE).at(-1).y + 8];
    const down = (x) => times(Math.floor(foot - top), (y) => at(x, (top + y) / 595)[0]);
    expect([Math.min(...down(0.42)) < 2, Math.min(...down(0.7))]).toEqual([true, 2]);
  });

  test("columns balance at a chapter's end", () => {
    const { runs } = pdf.pages[pagesOf(CHAPTERS.Narrow).at(-1) - 1];
    const [left, right] = [true, false].map((first) =>
      Math.max(...runs.filter(({ x }) => x < 205 === first).map(({ y }) => y)),
    );
    expect(Math.abs(left - right)).toBeLessThan(45);
  });

  test('a table with more notes than a page can hold stays whole, and has them all', () => {
    expect(pagesOf(CHAPTERS.Noted.split('\n\n')[0])).toHaveLength(1);
    expect(compareMarks(NOTES.join(' '), pdf.pages).lost).toEqual([]);
  });
});

describe('when asked', () => {
  test(':::keep is not divided', () => {
    expect(pagesOf(KEPT)).toEqual([pagesOf(CHAPTERS.Kept)[0] + 1]);
  });

  test(':::page is set smaller to fit, with its title, its colours and no folio', async () => {
    const page = pageOf(PAGE);
    expect(pagesOf(PAGE)).toHaveLength(1);
    expect([page.lines[0], page.folio]).toEqual(['Page', '']);
    expect(page.runs.at(-1).size).toBeLessThan(10.9);
    expect(page.runs.at(-1).size).toBeGreaterThan(9.4);
    const { at, lightest } = await look(String(page.number));
    expect([at(0, 0), at(1, 1), lightest > 128]).toEqual([[0, 0, 0], [0, 0, 0], true]);
  });

  test(':::spread has two facing pages to itself', () => {
    const [first, ...others] = pagesOf(SPREAD);
    expect([first % 2, others]).toEqual([0, [first + 1]]);
    expect(pdf.pages.slice(first - 1, first + 1).flatMap(({ marks }) => marks)).toEqual(
      marksIn(SPREAD),
    );
  });

  test('a page break in a spread divides it between its two pages', () => {
    const [left] = pagesOf(HALVES[0]);
    expect([left % 2, ...HALVES.map(pagesOf)]).toEqual([0, [left], [left + 1]]);
  });

  test('a picture lies across a spread, and the text fills the pages before it', async () => {
    const text = pagesOf(CHAPTERS.Panorama);
    const left = text.find((number) => !text.includes(number + 1)) + 1;
    const [verso, recto] = await Promise.all([left, left + 1].map((one) => look(String(one))));
    expect(left % 2).toBe(0);
    expect([verso.at(0, 0), verso.at(0.97, 1)]).toEqual([
      [2, 0, 0],
      [2, 0, 0],
    ]);
    expect([recto.at(0.03, 0), recto.at(1, 1)]).toEqual([
      [0, 0, 2],
      [0, 0, 2],
    ]);
  });

  test('a chapter has its own columns, with :::wide and ::column-break', () => {
    expect(Math.max(...runsOf(WIDE).map(({ width }) => width))).toBeGreaterThan(250);
    const [[first], [second]] = [FIRST, SECOND].map(runsOf);
    expect([first.x < 100, second.x > 200]).toEqual([true, true]);
    expect(second.y).toBeCloseTo(first.y, 0);
  });

  test('a dark picture behind a chapter reaches the edges, and the ink turns light', async () => {
    const { at, lightest } = await look(String(pagesOf(WIDE)[0]));
    expect([at(0, 0), at(1, 1), lightest > 170]).toEqual([[0, 0, 1], [0, 0, 1], true]);
  });

  test('chapters go inside the covers, without folios', () => {
    const inside = [CHAPTERS.Inside, CHAPTERS.Behind].map(pageOf);
    expect(inside.map(({ number, folio }) => [number, folio])).toEqual([
      [2, ''],
      [pdf.pages.length - 1, ''],
    ]);
    expect(pdf.pages[2].lines[0]).toBe('Contents');
  });
});
