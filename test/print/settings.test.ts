import path from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../support/book.ts';
import { scribe } from './manuscripts.ts';
import { readPdf } from './pdf.ts';

const MM = 72 / 25.4;
const { paragraphs, table } = scribe('settings');
const CHAPTERS = {
  '1.md': `# First\n\nSee [the loot](2.md#loot) and [the end](3.md).\n\n${paragraphs(3)}`,
  '2.md': `# Second\n\n## Loot\n\n${table(['d4', 'Find'], 4, (at, column) => (column ? 'Salt' : at + 1))}\n\n### Deep\n\nDown.`,
  '3.md': `# Third\n\n${paragraphs(3)}`,
};

async function print(settings, chapters = CHAPTERS) {
  const out = await build(
    { ...chapters, 'book.yaml': JSON.stringify({ title: 'Salt', ...settings }) },
    '--only',
    'pdf',
  );
  const pdf = await readPdf(path.join(out, 'pdf/booklet.pdf'));
  const [{ width, height }] = pdf.pages;
  const starts = Object.fromEntries(pdf.outline.map(([title, page]) => [title, page]));
  return { ...pdf, starts, size: [width, height].map(Math.round) };
}

test('half-letter, with chapters on the right and padding', async () => {
  const { size, starts, pages } = await print({
    print: { trim: 'half-letter', chapterStart: 'right', pad: true, index: true },
  });
  expect(size).toEqual([396, 612]);
  expect(starts).toEqual({ Contents: 2, First: 3, Second: 5, Third: 7, 'Index of tables': 8 });
  const blanks = pages.filter(({ text, folio, head }) => !(text + folio + head));
  expect(blanks.map(({ number }) => number)).toEqual([4, 6, 9, 10, 11]);
  expect(pages).toHaveLength(12);
});

test('6 × 9, with its own type size and margins, and three levels of contents', async () => {
  const { size, pages } = await print({
    print: {
      trim: '6x9',
      typeSize: 9,
      margins: { inner: 30, outer: 10 },
      contents: 3,
      references: 'tables',
    },
  });
  expect(size).toEqual([432, 648]);
  expect(pages[1].lines).toContain('Deep 4');
  const [right, left] = [pages[2], pages[3]];
  expect(right.runs.at(-1).size).toBeCloseTo(9, 1);
  expect(Math.min(...right.runs.map(({ x }) => x))).toBeCloseTo(30 * MM, 0);
  expect(Math.min(...left.runs.map(({ x }) => x))).toBeCloseTo(10 * MM, 0);
  expect(right.text).toContain('the loot (p. 4) and the end');
  expect(right.text).not.toContain('(p. 5)');
});

test('A4, run on, with no contents or page references', async () => {
  const { size, starts, pages } = await print({
    print: { trim: 'a4', chapterStart: 'run-on', contents: false, references: 'none' },
  });
  expect(size).toEqual([595, 842]);
  expect(starts).toMatchObject({ First: 2, Second: 2 });
  expect(pages[1].text).not.toContain('(p.');
});

test('Letter in two columns, in German, with a part page', async () => {
  const { size, pages, pageWith } = await print(
    { language: 'de', words: { contents: 'Inhalt' }, print: { trim: 'letter', columns: 2 } },
    {
      'teil.md': '# Teil',
      'teil/regeln.md': `# Regeln\n\n${'Die Donaudampfschifffahrtsgesellschaft verlangt Steuern. '.repeat(40)}`,
    },
  );
  expect(size).toEqual([612, 792]);
  expect(pages[1].lines[0]).toBe('Inhalt');
  expect(pages[2].text).toContain('Teil Regeln 4');
  const { runs, text } = pageWith('Steuern');
  expect(runs.filter(({ x }) => x > 306).length).toBeGreaterThan(10);
  expect(Math.max(...runs.map(({ width }) => width))).toBeLessThan(260);
  expect(text).toMatch(/Do\w+ ?- /);
});

test('a book in Hebrew, on a trim for a phone, is bound on the right', async () => {
  const { size, pages } = await print(
    {
      language: 'he',
      print: { trim: '90x160mm', contents: false, margins: { inner: 20, outer: 8 } },
    },
    { '1.md': `# First\n\n${paragraphs(4)}\n\n::page-break{to=right}\n\nAgain.` },
  );
  expect(size).toEqual([255, 454]);
  // The second page lies on the right, with the spine at its left.
  const edges = pages
    .slice(1, 3)
    .map(({ runs }) => Math.max(...runs.map(({ x, width }) => x + width)));
  expect(edges.map((edge) => Math.round(90 - edge / MM))).toEqual([8, 20]);
  expect(pages.find(({ head, text }) => (head + text).includes('Again')).number % 2).toBe(1);
});
