import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folder, rollfold, run } from '../support/book.ts';
import { scribe } from './manuscripts.ts';
import { readPdf } from './pdf.ts';

const { times, paragraphs, table } = scribe('booklet');
const roller = (sides, word) =>
  table([`d${sides}`, 'Result'], sides, (at, column) => (column ? `${word}${at + 1}` : at + 1));

const requests = [];
const elsewhere = createServer((request, response) => {
  requests.push(request.url);
  response.end();
});
afterAll(() => elsewhere.close());

let file, pdf, log;
beforeAll(async () => {
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  const remote = `http://127.0.0.1:${elsewhere.address().port}`;
  const create = {
    width: 1500,
    height: 1000,
    channels: 3,
    background: 'teal',
    noise: { type: 'gaussian', sigma: 8 },
  };
  const dir = folder({
    'book.yaml':
      "title: Bo's Roads\nsubtitle: A dry crawl\nauthors: [Ann, Bo]\nlanguage: en-GB\nprint: { index: true }",
    '1-arrival.md': [
      '# Arrival',
      'A difficult, *afflicted* **office**. Roll on [the weather](2-perils.md#weather), or [write](https://example.com/post).',
      paragraphs(9),
      '## The ferry',
      'Ferry begins.',
      '![A green sea](sea.webp)',
      paragraphs(3),
    ].join('\n\n'),
    '2-perils.md': [
      '# Perils',
      '## Names',
      roller(40, 'Name'),
      paragraphs(3),
      '## Weather',
      roller(6, 'Rain'),
      '| | |\n|-|-|\n| **Goods** | **Price** |\n| Rope | 2 |\n| Salt | 9 |',
      '**Range:** near\n**Cost:** one tooth',
      `\`\`\`\n${'#'.repeat(80)}\n\`\`\``,
    ].join('\n\n'),
    '3-lost.mdx': [
      '# Lost things',
      `![Far map](${remote}/map.png)`,
      '![Gone map](gone.png)',
      `<div style="background:url(${remote}/paper.png)">Papered</div>`,
      'A private sign: \u{10ff00}.',
    ].join('\n\n'),
    '4-short.md': `# Just over\n\n${times(31, (at) => `Line ${at + 1}.`).join('\n\n')}`,
    'sea.webp': await sharp({ create }).webp().toBuffer(),
  });
  const out = path.join(folder(), 'out');
  const { code, stdout, stderr } = await rollfold(['build', dir, '--out', out, '--only', 'pdf']);
  if (code !== 0) throw new Error(stderr);
  log = stdout + stderr;
  file = path.join(out, 'pdf/booklet.pdf');
  pdf = await readPdf(file);
});

const numberOf = (text) => pdf.pageWith(text).number;

test('the pages are A5, between two covers', () => {
  for (const { width, height } of pdf.pages) {
    expect([width, height].map((side) => (side / 72) * 25.4)).toEqual([
      expect.closeTo(148),
      expect.closeTo(210),
    ]);
  }
  expect(pdf.pages[0].text).toContain('Bo’s Roads');
  expect(pdf.pages.at(-1).marks).toEqual([]);
});

test('the build reports the page count', () => {
  expect(log).toMatch(
    new RegExp(`${pdf.pages.length} pages, none blank, last page of text \\d+% full`),
  );
});

describe('finding a place', () => {
  test('the contents give, and link to, the page of each heading', () => {
    const { lines, links } = pdf.pages[1];
    const pages = [
      'Arrival',
      'The ferry',
      'Perils',
      'Names',
      'Weather',
      'Lost things',
      'Just over',
    ].map(numberOf);
    expect(lines.slice(1).map((line) => Number(line.match(/\d+$/)))).toEqual(pages);
    expect(links).toEqual(pages);
  });

  test('every page of text has its folio', () => {
    const inside = pdf.pages.slice(1, -1).map(({ number }) => String(number));
    expect(pdf.pages.map(({ folio }) => folio)).toEqual(['', ...inside, '']);
  });

  test('running heads name the book on the left and the chapter on the right, except at an opening', () => {
    const heads = pdf.pages.slice(2, 5).map(({ head }) => head.replaceAll(' ', '').toLowerCase());
    expect(heads).toEqual(['', 'bo’sroads', 'arrival']);
  });

  test('bookmarks follow the headings', () => {
    const mark = (title, ...within) => [title, numberOf(title), ...within];
    expect(pdf.outline).toEqual([
      ['Contents', 2],
      mark('Arrival', mark('The ferry')),
      mark('Perils', mark('Names'), mark('Weather')),
      mark('Lost things'),
      mark('Just over'),
      mark('Index of tables'),
    ]);
  });

  test('a link within the book is live, and gives its page', () => {
    const { text, links } = pdf.pages[2];
    expect(text).toMatch(new RegExp(`the weather \\(p\\. ${numberOf('Rain1')}\\)`));
    expect(new Set(links)).toEqual(new Set([numberOf('Rain1'), 'https://example.com/post']));
  });

  test('the index gives the page of each table', () => {
    const { text } = pdf.pageWith('Index of tables');
    expect(text).toBe(`Index of tables Names ${numberOf('Name1')} Weather ${numberOf('Rain1')}`);
  });
});

describe('typesetting', () => {
  test('a long, narrow table is folded side by side, in order', () => {
    const { lines } = pdf.pageWith('Name1');
    expect(lines).toContain('1 Name1 11 Name11 21 Name21 31 Name31');
  });

  test('a header typed in bold under a blank one becomes the header', () => {
    const { roles } = pdf.pageWith('Rope 2');
    expect(roles.slice(roles.lastIndexOf('Table')).filter((role) => /^T[HD]$/.test(role))).toEqual([
      'TH',
      'TH',
      'TD',
      'TD',
      'TD',
      'TD',
    ]);
  });

  test('labelled lines stay lines, and a map in letters is not wrapped', () => {
    const lines = pdf.pages.flatMap((page) => page.lines);
    expect(lines).toEqual(
      expect.arrayContaining(['Range: near', 'Cost: one tooth', '#'.repeat(80)]),
    );
  });

  test("a chapter's last lines are pulled back from a page of their own", () => {
    expect(numberOf('Line 31.')).toBe(numberOf('Just over'));
  });
});

describe('the file', () => {
  test('has its title, authors, subject and language', () => {
    expect(pdf.info).toMatchObject({
      Title: "Bo's Roads",
      Author: 'Ann, Bo',
      Subject: 'A dry crawl',
      Language: 'en-GB',
    });
  });

  test('is tagged', async () => {
    expect((await run('pdfinfo', [file])).stdout).toMatch(/Tagged: +yes/);
    expect(pdf.pages.flatMap(({ roles }) => roles)).toEqual(
      expect.arrayContaining(['H1', 'H2', 'P', 'Table', 'Link', 'Figure']),
    );
  });

  test('embeds every font, none as Type 3', async () => {
    const fonts = (await run('pdffonts', [file])).stdout.trim().split('\n').slice(2);
    expect(fonts.filter((line) => line.includes('EBGaramond')).length).toBeGreaterThan(2);
    for (const line of fonts) expect(line).toMatch(/CID (TrueType|Type 0C?) .* yes +yes +yes/);
  });

  test('can be searched: ligatures read as letters, and soft hyphens only end lines', async () => {
    expect(pdf.pages[2].text).toMatch(/difficult, afflicted office/);
    const { stdout } = await run('pdftotext', ['-layout', file, '-']);
    expect(stdout).toMatch(/[a-z]\u00ad?-\n/);
    expect(stdout).not.toMatch(/\u00ad(?!-\n)/);
  });

  test('holds a WebP photograph as a JPEG', async () => {
    expect((await run('pdfimages', ['-list', file])).stdout).toMatch(/ jpeg /);
  });
});

describe('what the book lacks', () => {
  test('a remote or missing picture is a warning and a placeholder', () => {
    expect(log).toMatch(/3-lost\.mdx:3 warning: .*map\.png/);
    expect(log).toMatch(/3-lost\.mdx:5 warning: .*gone\.png/);
    expect(pdf.pageWith('Lost things').text).toMatch(/Far map.*Gone map/);
  });

  test('nothing is asked of another server', () => {
    expect(log).toMatch(/paper\.png was not loaded/);
    expect(requests).toEqual([]);
  });

  test('a character that no font has is a warning', () => {
    expect(log).toContain('3-lost.mdx:9 warning: No font has “\u{10ff00}”');
  });
});
