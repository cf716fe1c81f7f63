import { readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../support/book.ts';
import { resolutions, survey } from './survey.ts';

const PROSE = 'The road goes down to the river and does not come up on the other side. ';
const art = (options) => `![A grey field](field.jpg){${options}}`;
const WEDGE = '![A wedge](wedge.svg){place=cutout size=60}';
// Long and narrow, so that it would be folded if it stood alone.
const BANKS = 'mud reed sand clay chalk peat moss turf flint shale'.split(' ');
const TABLE = `| d10 | Bank |\n| - | - |\n${BANKS.map((bank, at) => `| ${at + 1} | ${bank} |`).join('\n')}`;

const chapters = {
  Figure: `![A grey field](field.jpg "The water meadow"){credit="Ann Other"}\n\n::credits`,
  Opener: `${art('place=opener crop')}\n\n${PROSE.repeat(3)}`,
  Foot: `${PROSE.repeat(20)}\n\n${art('place=band crop fill')}`,
  Wrap: `${PROSE}\n\n${WEDGE}\n\n${PROSE.repeat(16)}`,
  Column: `${PROSE.repeat(15)}\n\n${art('place=cutout size=60 crop fill bleed')}\n\n${TABLE}`,
  Whole: `${PROSE}\n\n${art('place=plate')}`,
  Plate: `${PROSE}\n\n${art('place=plate crop')}`,
};

let out, pages;
const titled = (title) =>
  pages.find(({ runs }) => runs.some(({ text, size }) => text === title && size > 18));
const after = (title) => pages[titled(title).number];
const proportions = ({ art, ground }) =>
  ((art.right - art.left) * ground.width) / ((art.bottom - art.top) * ground.height);

beforeAll(async () => {
  const field = { width: 2100, height: 1400, channels: 3, background: '#777' };
  const files = Object.entries(chapters).map(([title, text], index) => [
    `${index}-${title}.md`,
    `# ${title}\n\n${text}\n`,
  ]);
  const book = {
    ...Object.fromEntries(files),
    'book.yaml': 'title: The Ford\naccent: navy',
    'field.jpg': await sharp({ create: field }).jpeg().toBuffer(),
    'wedge.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><path d="M90 0V90H0Z"/></svg>',
  };
  out = await build(book, '--only', 'site,pdf');
  pages = await survey(path.join(out, 'pdf/booklet.pdf'));
});

test('a book with no cover picture has a lettered cover in its colour', () => {
  expect(pages[0]).toMatchObject({ text: 'The Ford', art: { area: 0 } });
  expect(pages[0].ground.data[0]).toBeLessThan(60);
});

test("an author's picture is whole unless a crop is asked for, and never stretched", async () => {
  expect(proportions(titled('Figure'))).toBeCloseTo(1.5, 1);
  expect(proportions(after('Whole'))).toBeCloseTo(1.5, 1);
  expect(after('Plate').art.area).toBeGreaterThan(0.99);
  for (const { across, down } of await resolutions(path.join(out, 'pdf/booklet.pdf'))) {
    expect(across / down).toBeCloseTo(1, 1);
  }
});

test('its caption and credit are printed', () => {
  expect(titled('Figure').text).toContain('The water meadow');
  expect(titled('Figure').text).toContain('Ann Other');
});

test('an opener runs off the head of the page, above the title', () => {
  const { art, runs, ground } = titled('Opener');
  expect(art).toMatchObject({ top: 0, left: 0, right: 1 });
  expect(Math.min(...runs.map(({ baseline }) => baseline))).toBeGreaterThan(
    art.bottom * ground.height,
  );
});

test('a band that fills runs off the foot, and takes the place of the page number', () => {
  const { art, runs, number } = titled('Foot');
  expect(art).toMatchObject({ bottom: 1, left: 0, right: 1 });
  expect(runs.map(({ text }) => text)).not.toContain(String(number));
});

test('text follows the outline of a cut-out', () => {
  const { art, runs, ground } = titled('Wrap');
  const reach = (from, to) => {
    const depth = ({ baseline }) => (baseline / ground.height - art.top) / (art.bottom - art.top);
    const lines = runs.filter((run) => depth(run) > from && depth(run) < to);
    return Math.max(...lines.map(({ left, width }) => left + width)) / ground.width;
  };
  expect(reach(0.05, 0.3)).toBeGreaterThan(art.left + 0.2);
  expect(reach(0.9, 1)).toBeLessThan(art.left + 0.05);
});

test('a table stands beside a cut-out that reaches the corner of the page', () => {
  const { art, runs, ground } = titled('Column');
  expect(art).toMatchObject({ bottom: 1, right: 1 });
  const cell = runs.find(({ text }) => text === 'shale');
  expect(cell.baseline / ground.height).toBeGreaterThan(art.top);
  expect((cell.left + cell.width) / ground.width).toBeLessThan(art.left);
});

test('the site offers it in several widths, with its alt text and size', () => {
  const [image] = /<img [^>]*>/.exec(readFileSync(path.join(out, 'figure.html'), 'utf8'));
  expect(image).toMatch(/srcset="\S+ 480w, \S+ 900w, \S+ 1500w"/);
  expect(image).toMatch(/width="2100" height="1400".*alt="A grey field"/);
});
