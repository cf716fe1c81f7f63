import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../support/book.ts';
import { marksIn, PICTURES, scribe } from './manuscripts.ts';
import { compareMarks, readPdf } from './pdf.ts';

const { mark, times, words, paragraphs, table } = scribe('traps');
const rows = (count, cell) =>
  table(['Key', 'Finding'], count, (at, column) => (column ? cell(at) : at));
const styled = (style, inner) => `<div style="${style}">\n\n${inner}\n\n</div>`;
const cards = (count) => times(count, () => styled('border:1px solid', words(70))).join('\n\n');

/** Each is something that Paged.js is known to lose, repeat or clip, run over a page's end. */
const TRAPS = {
  'A long table': rows(90, () => words(14)),
  'Hyphens at the turn': times(
    40,
    () => `${mark()} ${'incomprehensible responsibility '.repeat(9)}`,
  ).join(''),
  'A long table in columns': `:::columns\n${paragraphs(2)}\n\n${rows(70, () => words(12))}\n\n${words(50)}\n:::`,
  'A narrow table in columns': `:::columns\n${words(20)}\n\n${rows(80, mark)}\n\n${paragraphs(4)}\n:::`,
  'A wide block in one column': `${paragraphs(3)}\n\n:::wide\n${paragraphs(8)}\n:::`,
  'A bordered box': styled('border:6px double;padding:2em', paragraphs(16)),
  'A long aside': `${paragraphs(3)}\n\n:::aside[Long]\n${paragraphs(14)}\n:::`,
  'A refrain': times(90, () => `row on, row on<br />${mark()}<br />`).join(''),
  'Inline elements in rows': rows(70, () => `**${mark()}** ${words(9)} *${mark()}* \`${mark()}\``),
  'Cells that span rows': `<table><thead><tr><th>Region</th><th>Finding</th></tr></thead><tbody>${times(
    3,
    () =>
      times(
        31,
        (at) => `<tr>${at ? '' : '<td rowspan="31">Marsh</td>'}<td>${words(9)}</td></tr>`,
      ).join(''),
  ).join('')}</tbody></table>`,
  'Rows of several lines': rows(24, () => words(70)),
  'A row taller than a page': table(['One', 'Two'], 2, (_, column) => words(column ? 1100 : 300)),
  'A table wider than a page': table(
    times(22, (at) => `Heading${at}`),
    6,
    (at, column) => (column ? mark() : `Row${at}`),
  ),
  'A word wider than a page': `${mark()} ${'w'.repeat(300)} ${mark()}\n\n${rows(2, () => `${mark()} ${'m'.repeat(200)} ${mark()}`)}`,
  'Flex children': styled(
    'display:flex;gap:1em',
    times(2, () => styled('flex:1', paragraphs(7))).join('\n\n'),
  ),
  'Grid children': styled('display:grid;grid-template-columns:1fr 1fr;gap:1em', cards(14)),
  'A list in columns': `:::columns\n${times(95, (at) => `${at + 1}. ${words(7)}`).join('\n')}\n:::`,
  'Many footnotes': [
    ...times(30, (at) => `${words(30)} call${at}z[^${at}]`),
    ...times(30, (at) => `[^${at}]: note${at}z ${words(at % 7 ? 12 : 70)}`),
  ].join('\n\n'),
  'Headings at the foot': times(
    40,
    (at) => `#### Head ${mark()}\n\n${words(15 + ((at * 7) % 50))}`,
  ).join('\n\n'),
  'An oversized picture': `${words(90)}\n\n![](tall.svg)\n\n${words(20)}\n\n<svg width="900" height="3000"><rect width="900" height="3000" /></svg>\n\n${words(20)}`,
  'A box that cannot break': styled('display:inline-block', paragraphs(16)),
  'A box that scrolls': styled('max-height:8em;overflow:auto', paragraphs(10)),
  'A line that cannot wrap': styled('white-space:nowrap', words(90)),
  'A fixed width': styled('width:520px', paragraphs(3)),
  'Modern selectors': `<style>{'.modern { :is(p, li):not(.a, .b):where(.fresh) { break-before: page } }'}</style>\n\n<div class="modern"><p>${mark()}</p><p class="fresh">${mark()}</p></div>`,
  'Words for screen readers': `${words(9)} <span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">unseen words</span>`,
  'A map that repeats a heading': `## The drowned abbey\n\n<svg viewBox="0 0 300 40"><text y="20">The drowned abbey</text></svg>\n\n${words(9)}`,
  'A long listing': `\`\`\`\n${times(70, () => words(14)).join('\n')}\n\`\`\``,
};

/** The pages that a trap runs on to. */
function laterPagesOf(title) {
  const later = pagesOf(title).slice(1);
  expect(later.length).toBeGreaterThan(0);
  return later;
}

let pagesOf;
beforeAll(async () => {
  const chapters = Object.entries(TRAPS).map(([title, text], index) => [
    `${index + 1}-trap.mdx`,
    `# ${title}\n\n${text}\n`,
  ]);
  const settings = 'title: Traps\nprint:\n  index: false\n  chapterStart: page';
  const out = await build(
    { ...Object.fromEntries(chapters), ...PICTURES, 'book.yaml': settings },
    '--only',
    'pdf',
  );
  const { pages, outline } = await readPdf(path.join(out, 'pdf/booklet.pdf'));
  pagesOf = (title) => {
    const index = outline.findIndex(([name]) => name === title);
    const own = pages.slice(outline[index][1] - 1, (outline[index + 1]?.[1] ?? pages.length) - 1);
    expect(own.length).toBeGreaterThan(0);
    return own;
  };
});

test.each(Object.keys(TRAPS))('%s: each word is printed once, within the margins', (title) => {
  const pages = pagesOf(title);
  expect(compareMarks(TRAPS[title], pages)).toEqual({ lost: [], repeated: [] });
  const strays = pages.flatMap(({ runs, width }) =>
    runs.filter((run) => run.x < 35 || run.x + run.width > width - 35),
  );
  expect(strays).toEqual([]);
});

describe('tables', () => {
  test.each(['A long table', 'Inline elements in rows', 'Rows of several lines'])(
    '%s repeats its header',
    (title) => {
      const pages = laterPagesOf(title);
      expect(pages.map(({ lines }) => lines[0].replaceAll(' ', '').toLowerCase())).toEqual(
        pages.map(() => 'keyfinding'),
      );
    },
  );

  test('a row that fits a page is never divided', () => {
    const pages = pagesOf('Rows of several lines');
    const pageOf = (one) => pages.findIndex(({ marks }) => marks.includes(one));
    const divided = TRAPS['Rows of several lines']
      .split('\n')
      .map(marksIn)
      .filter((marks) => new Set(marks.map(pageOf)).size > 1);
    expect(divided).toEqual([]);
  });

  test('a cell that spans a break is named again on the next page', () => {
    for (const { lines } of laterPagesOf('Cells that span rows'))
      expect(lines[1]).toMatch(/^Marsh/);
  });

  test('a row taller than a page fills its pages', () => {
    const inner = pagesOf('A row taller than a page').slice(1, -1);
    expect(inner.length).toBeGreaterThan(0);
    expect(
      Math.min(...inner.map(({ runs }) => Math.max(...runs.map(({ y }) => y)))),
    ).toBeGreaterThan(480);
  });

  test('a wide table is divided, legibly, and each part has the first column', () => {
    const runs = pagesOf('A table wider than a page').flatMap((page) => page.runs);
    expect(runs.filter(({ text }) => text.startsWith('Row5')).length).toBeGreaterThan(2);
    expect(Math.min(...runs.map(({ size }) => size))).toBeGreaterThan(7);
  });

  test('a table in columns is printed over nothing else', () => {
    for (const { runs } of pagesOf('A narrow table in columns')) {
      expect(runs.length).toBeGreaterThan(0);
      const meet = (a, b) =>
        a !== b && Math.abs(a.y - b.y) < 5 && a.x < b.x + b.width - 2 && b.x < a.x + a.width - 2;
      expect(runs.filter((a) => runs.some((b) => meet(a, b)))).toEqual([]);
    }
  });
});

test('words are hyphenated, but never over the turn of a page', () => {
  const pages = pagesOf('Hyphens at the turn');
  const divided = (line) => line.endsWith('-');
  expect(pages.flatMap(({ lines }) => lines.filter(divided)).length).toBeGreaterThan(5);
  for (const { lines } of laterPagesOf('Hyphens at the turn'))
    expect(lines[0]).toMatch(/^(q\d+x|incomprehensible|responsibility)/);
});

test('a repeated phrase is printed as often as it is written', () => {
  const lines = pagesOf('A refrain').flatMap((page) => page.lines);
  expect(lines.filter((line) => line === 'row on, row on')).toHaveLength(90);
});

test('a list keeps its numbers from page to page', () => {
  const text = pagesOf('A list in columns')
    .map((page) => page.text)
    .join(' ');
  expect(
    text
      .match(/\b\d+(?=\.)/g)
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual(times(95, (at) => at + 1));
});

test('each footnote is on the page of its call', () => {
  for (const { text } of pagesOf('Many footnotes')) {
    expect(text.match(/(?<=note)\d+z/g)).toEqual(text.match(/(?<=call)\d+z/g));
  }
});

test('no page ends with a heading, or begins with the last line of a paragraph', () => {
  for (const { lines } of laterPagesOf('Headings at the foot')) {
    expect(lines.at(-1)).not.toMatch(/^Head/);
    expect(lines[1]).not.toMatch(/^Head/);
  }
});

test("an author's nested break rule is obeyed", () => {
  expect(pagesOf('Modern selectors').map(({ marks }) => marks.length)).toEqual([1, 1]);
});
