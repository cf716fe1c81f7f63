import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { findLosses } from '../../print/check/losses.ts';
import { build, folder, rollfold } from '../support/book.ts';
import { readPdf } from './pdf.ts';

describe('a build whose PDF is faulty', () => {
  const FAULTS = `# Faults

Sound words.

<p style="height:1.3em;overflow:hidden">Shown first<br />then hidden by its box</p>

<p style="opacity:0.001">On the page but never painted</p>

<p class="echo" style="break-before:page">Said once in the manuscript</p>

<div style="position:relative"><p>Under a black box</p><div style="position:absolute;inset:0;background:black" /></div>

<div style="position:relative"><p>Under a clear one</p><div style="position:absolute;inset:0;background:#f001" /></div>

<Page>

${'A line.\n\n'.repeat(48)}</Page>

<style>{'.echo::after { content: " Said once in the manuscript" }'}</style>
`;
  let out, before, result;
  beforeAll(async () => {
    const dir = folder({ 'faults.mdx': '# Faults\n\nSound words.\n' });
    out = await build(dir, '--only', 'pdf');
    before = readFileSync(path.join(out, 'pdf/booklet.pdf'));
    writeFileSync(path.join(dir, 'faults.mdx'), FAULTS);
    result = await rollfold(['build', dir, '--out', out, '--only', 'pdf']);
  });

  test('fails, naming chapter, line and page', () => {
    expect(result.code).toBe(1);
    const errors = result.stderr.split('\n').filter((line) => line.includes(' error: '));
    expect(errors.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))).toEqual([
      "faults.mdx:5 error: “then hidden by its box” is cut off on page 2: it doesn't fit the page, or the box that holds it. [print-clipped]",
      'faults.mdx:7 error: “On the page but never painted” is missing, in whole or part, from page 2 of the PDF. [print-lost]',
      'faults.mdx:9 error: “Said once in the manuscript” is repeated on page 3. [print-repeated]',
      'faults.mdx:11 error: “Under a black box” is hidden on page 3: a picture or a box lies over it. [print-covered]',
      expect.stringMatching(/^faults.mdx:15 error: This page is [4-9] lines over.*print-overfull/),
    ]);
  });

  test('says where the faulty PDF is, and how to build the site alone', async () => {
    const faulty = path.join(out, 'pdf/booklet-faulty.pdf');
    expect(result.stderr).toContain(faulty);
    expect(result.stderr).toContain('--only site');
    expect((await readPdf(faulty)).pages[1].text).toContain('Shown first');
  });

  test('leaves the last good booklet', () => {
    expect(readdirSync(path.join(out, 'pdf'))).toEqual(['booklet-faulty.pdf', 'booklet.pdf']);
    expect(readFileSync(path.join(out, 'pdf/booklet.pdf')).equals(before)).toBe(true);
  });
});

describe('the check', () => {
  const text = 'The ferry leaves at dusk, and the coffin costs 12 pennies.';
  const [start, end] = ['The ferry leaves at dusk, ', 'and the coffin costs 12 pennies.'];
  const check = (laidOut, printed = laidOut) =>
    findLosses(
      {
        blocks: [{ file: 'a.md', line: 4, text }],
        pages: laidOut.map((piece) => ({
          pieces: [{ block: 0, text: piece }],
          full: false,
          drawn: false,
        })),
      },
      printed.map((body) => ({ margins: '', body })),
    ).map(({ rule, message }) => `${rule}: ${message}`);

  test.each([
    ['a paragraph over two pages', [start, end]],
    [
      'hyphens, capitals and ligatures',
      [text],
      ['THE FER-RY leaves at dusk, and the coﬃn costs 12 pennies.'],
    ],
    ['a ligature that the font does not name', [text], [text.replace('ffi', '\0')]],
    ['a drop cap drawn last', [text], [`${text.slice(1)}T`]],
  ])('passes %s', (_, laidOut, printed) => {
    expect(check(laidOut, printed)).toEqual([]);
  });

  test.each([
    [
      'a word dropped at a break',
      [start, end.slice(4)],
      undefined,
      /lost: “and the coffin.*page 2/,
    ],
    ['a lost ending', [start], undefined, /lost: “and the coffin.*page 1/],
    [
      'a word doubled at a break',
      [start, `dusk, ${end}`],
      undefined,
      /repeated: “dusk, and.*page 2/,
    ],
    [
      'one figure missing from the PDF',
      [text],
      [text.replace('12', '1')],
      /lost: .*page 1 of the PDF/,
    ],
    [
      'text on the wrong page of the PDF',
      [start, end],
      [text, ''],
      /lost: “and the.*page 2 of the PDF/,
    ],
    ['a page too many', [text], [text, ''], /1 pages were laid out, but the PDF has 2/],
  ])('catches %s', (_, laidOut, printed, message) => {
    expect(check(laidOut, printed)).toEqual([expect.stringMatching(message)]);
  });
});
