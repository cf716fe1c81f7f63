import { PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { planBookBlock } from '../../../print/sheets/book-block.ts';
import { pageRange } from '../../../print/sheets/impose.ts';
import { measure } from '../../../print/sheets/measure.ts';
import { preflight } from '../../../print/sheets/preflight.ts';
import { makePressFiles } from '../../../print/sheets/press.ts';
import { SHOPS } from '../../../print/sheets/shops.ts';
import { nodeHost } from '../../../src/host/node/index.ts';
import {
  A5,
  bookWith,
  cut,
  drawnMaster,
  edition,
  labels,
  MM,
  readSides,
  render,
} from './support.ts';

const trim = { width: 432, height: 648 };

async function press(pages, settings = {}, { language, ...options } = {}) {
  const master = await drawnMaster(pages, { trim, blanks: [2], ...options });
  const { files, messages } = await cut(master, 'press', { language, press: settings });
  return {
    interior: files['press-interior.pdf'],
    cover: files['press-cover.pdf'],
    files,
    report: files['press-preflight.txt'],
    warnings: Object.fromEntries(messages.map(({ rule, message }) => [rule, message])),
  };
}

async function boxes(pdf) {
  const edges = ({ x, y, width, height }) =>
    [x, y, x + width, y + height].map((edge) => Number(edge.toFixed(2)));
  return (await PDFDocument.load(pdf)).getPages().map((page) => ({
    media: edges(page.getMediaBox()),
    bleed: edges(page.getBleedBox()),
    trim: edges(page.getTrimBox()),
  }));
}

describe('the interior', () => {
  test('has exact boxes, with its text where the master had it', async () => {
    const { interior, warnings } = await press(7);
    const page = { media: [0, 0, 450, 666], bleed: [0, 0, 450, 666], trim: [9, 9, 441, 657] };
    expect(await boxes(interior)).toEqual([page, page, page, page]);
    const [{ words }] = await readSides(interior);
    expect(words[0].x).toBeCloseTo(9 + 216);
    expect(words[0].y).toBeCloseTo(9 + 324);
    expect(warnings).toEqual({});
  });

  test.for([
    ['drops a blank inside cover', 8, [2, 7], {}, ['P3', 'P4', 'P5', 'P6']],
    ['keeps a printed page 2 on the left', 5, [], { insideCovers: false }, ['', 'P2', 'P3', 'P4']],
    ['pads a stapled book to fours', 5, [2], {}, ['P3', 'P4', '', '']],
    ['pads a glued book to twos', 4, [2], { binding: 'perfect' }, ['P3', '']],
    ['of a book that is all cover is blank', 2, [], {}, ['', '', '', '']],
  ])('%s', async ([, pages, blanks, settings, expected]) => {
    const { interior } = await press(pages, settings, { blanks });
    expect(labels(await readSides(interior))).toEqual(expected);
  });

  test.for([
    [{}, 3, [255, 204, 153]],
    [{ colour: 'grey' }, 3, [214, 214, 214]],
    [{ shop: 'drivethrurpg', colour: 'rgb' }, 6, [255, 255, 255]],
  ])('of a tinted book, with %j, has an added page %i in %j', async ([settings, page, colour]) => {
    const light = { ...edition.palette.light, paper: '#ffcc99' };
    const tinted = { ...edition, paper: {}, palette: { light } };
    const master = await drawnMaster(5, { trim, blanks: [2] });
    const { files } = await cut(master, 'press', { press: settings }, [], tinted);
    const { pixels } = await render(files['press-interior.pdf'], page);
    expect(new Set(pixels.map(String))).toEqual(new Set([String(colour)]));
  });

  test('for DriveThruRPG is glued, has no bleed at the spine, and ends on a blank', async () => {
    const { interior, report, warnings } = await press(21, { shop: 'drivethrurpg' });
    const [right, left] = await boxes(interior);
    expect(right).toEqual({
      media: [0, 0, 441, 666],
      bleed: [0, 0, 441, 666],
      trim: [0, 9, 432, 657],
    });
    expect(left.trim).toEqual([9, 9, 441, 657]);
    expect(labels(await readSides(interior))).toHaveLength(24);
    expect(labels(await readSides(interior)).slice(-7)).toEqual(['P20', ...Array(6).fill('')]);
    expect(report).toContain('perfect-bound');
    expect(Object.keys(warnings)).toEqual(['press-spine']);
  });

  test.for([
    [A5, 24],
    [{ width: 612, height: 792 }, 20],
  ])('for DriveThruRPG, at %j, is a count that it will not pad', ([size, count]) => {
    const { settings } = bookWith({ press: { shop: 'drivethrurpg' } });
    const block = planBookBlock({ pages: 21, trim: size, blanks: [2], insideCovers: [] }, settings);
    expect(block.pages).toHaveLength(count);
  });

  test('has crop marks in line with the trim, clear of the bleed', async () => {
    const { interior } = await press(7, { marks: true });
    const [page] = await boxes(interior);
    expect(page).toEqual({
      media: [0, 0, 492, 708],
      bleed: [21, 21, 471, 687],
      trim: [30, 30, 462, 678],
    });
    const { at } = await render(interior, 1);
    const inked = (x, y) => [-1, 0].some((near) => at(x + near, y + near)[0] < 255);
    expect([inked(30, 9), inked(462, 699), inked(9, 678), inked(483, 30)]).not.toContain(false);
    expect([inked(30, 24), inked(24, 30), inked(60, 9)]).not.toContain(true);
  });
});

describe('the cover', () => {
  test('of a stapled book is the back, then the front, with no spine', async () => {
    const { cover } = await press(7);
    expect(await boxes(cover)).toMatchObject([{ trim: [9, 9, 873, 657], bleed: [0, 0, 882, 666] }]);
    const [{ words }] = await readSides(cover);
    const x = (label) => words.find(({ text }) => text === label).x;
    expect([x('P7'), x('P1')]).toEqual([9 + 216, 9 + 432 + 216]);
  });

  test('of a thick book has a spine by Lulu’s formula, coloured and lettered', async () => {
    const { cover, warnings } = await press(3 + 222, { shop: 'lulu' });
    const [{ trim: edges }] = await boxes(cover);
    expect(edges[2] - edges[0] - 2 * 432).toBeCloseTo(0.56 * 72, 1);
    const [{ words }] = await readSides(cover);
    expect(words.find(({ text }) => text === 'P1').x).toBeCloseTo(9 + 432 + 0.56 * 72 + 216);
    expect(words.map(({ text }) => text)).toContain('Salt Roads');
    expect((await render(cover, 1)).at(460, 2)).toEqual([0x20, 0x3a, 0x70]);
    expect(warnings).toEqual({});
  });

  test('says so when its spine cannot spell the title', async () => {
    const book = { ...bookWith({ press: { spine: 10 } }), title: '塩の道' };
    const { messages } = await makePressFiles(await drawnMaster(8), book, edition, {
      host: nodeHost,
      progress() {},
    });
    expect(messages).toMatchObject([
      { rule: 'press-spine', message: expect.stringContaining('no title') },
    ]);
  });

  test('takes the spine that the shop quotes', async () => {
    const { cover, warnings } = await press(7, { spine: 4 });
    expect((await boxes(cover))[0].trim[2]).toBeCloseTo(873 + 4 * MM, 1);
    expect(warnings).toEqual({});
  });
});

describe('inside covers', () => {
  const sidesOf = async (pdf) => labels(await readSides(pdf));

  test('of a 16-page zine are on the cover, and add no blank pages', async () => {
    const { cover, interior, report } = await press(16, {}, { blanks: [] });
    expect(await sidesOf(cover)).toEqual(['P16 P1', 'P2 P15']);
    expect(await sidesOf(interior)).toEqual(Array.from({ length: 12 }, (_, at) => `P${at + 3}`));
    expect(report).toContain('Order a cover printed on both sides');
  });

  test.for([
    [
      'of a glued book hold only what was placed there',
      { binding: 'perfect' },
      [7],
      ['P8 P1', 'P7'],
    ],
    ['are not printed by Lulu, though the book is stapled', { shop: 'lulu' }, [], ['P8 P1']],
    ['are not printed by DriveThruRPG', { shop: 'drivethrurpg' }, [2, 7], ['P8 P1']],
  ])('%s', async ([, settings, insideCovers, expected]) => {
    expect(await sidesOf((await press(8, settings, { blanks: [], insideCovers })).cover)).toEqual(
      expected,
    );
  });

  test('never lose a page or print one twice, and keep each on its side', () => {
    for (let pages = 2; pages < 60; pages++) {
      for (const given of [
        {},
        { binding: 'perfect' },
        { cover: 'self' },
        { shop: 'drivethrurpg' },
      ]) {
        const block = planBookBlock(
          { pages, trim: A5, blanks: [], insideCovers: [] },
          bookWith({ press: given }).settings,
        );
        const all = [
          ...(given.cover ? [] : [1, pages]),
          ...(block.insideCovers ?? []),
          ...block.pages,
        ];
        expect(all.filter(Boolean).sort((a, b) => a - b)).toEqual(pageRange(1, pages));
        expect(block.pages.filter((page, at) => page < pages && page % 2 === at % 2)).toEqual([]);
      }
    }
  });
});

test('`cover: self` is one file of every page, with bleed', async () => {
  const { files, warnings } = await press(7, { cover: 'self' }, { blanks: [], insideCovers: [6] });
  expect(Object.keys(files)).toEqual(['press-book.pdf', 'press-preflight.txt']);
  expect(labels(await readSides(files['press-book.pdf']))).toEqual([
    'P1',
    'P2',
    'P3',
    'P4',
    'P5',
    '',
    'P6',
    'P7',
  ]);
  expect((await boxes(files['press-book.pdf']))[0].trim).toEqual([9, 9, 441, 657]);
  expect(warnings).toEqual({});
});

test('a right-to-left book has its front cover, and its first page, on the left', async () => {
  const { cover, interior, warnings } = await press(
    21,
    { shop: 'drivethrurpg', spine: 3 },
    { language: 'ar' },
  );
  const [{ words }] = await readSides(cover);
  expect(words.find(({ text }) => text === 'P1').x).toBeCloseTo(9 + 216);
  expect((await boxes(interior))[0].trim).toEqual([9, 9, 441, 657]);
  expect(warnings).toEqual({});
});

describe('preflight', () => {
  test('reports what it measured', async () => {
    const { report } = await press(7, { shop: 'lulu' });
    expect(report).toMatchInlineSnapshot(`
      "Salt Roads: preflight for Lulu

      ok    Page count    4 interior pages, stapled.
      ok    Page size     Pages trim to 152.4 mm × 228.6 mm (158.7 mm × 234.9 mm with bleed), the cover to 304.8 mm × 228.6 mm (311.1 mm × 234.9 mm with bleed).
      ok    Crop marks    None.
      ok    Pictures      None that are made of pixels.
      ok    Fonts         All embedded: EBGaramond-Medium.
      ok    Safe margins  The nearest text is 17.6 mm from the trim: “corner” on the cover.
      ok    Colour        RGB.

      Pages are counted from the first of press-interior.pdf, not by their printed numbers.
      These are Rollfold's own measurements. No print shop or PDF/X validator has seen these files,
      so order a proof before a print run.
      "
    `);
  });

  test('finds text that one shop would take and another would not', async () => {
    expect((await press(7, {}, { inset: 25 })).warnings).toEqual({});
    const { warnings, report } = await press(7, { shop: 'lulu' }, { inset: 25 });
    expect(warnings['press-safe-margins']).toMatch(
      /8\.8 mm from the trim: “corner”.*within 12\.7 mm of it on the cover and pages 1–4\./,
    );
    expect(report).toMatch(/^WARN +Safe margins/m);
  });

  test.for([
    ['press-fonts', 'Not embedded: Helvetica.', 7, {}, { embed: false }],
    ['press-page-count', 'Lulu takes 4 to 48', 53, { shop: 'lulu', binding: 'stapled' }],
    ['press-page-count', 'Lulu takes 32 to 800', 7, { shop: 'lulu', binding: 'perfect' }],
    [
      'press-page-count',
      'prints no stapled books',
      21,
      { shop: 'drivethrurpg', binding: 'stapled' },
    ],
    ['press-page-count', 'DriveThruRPG takes 18 or more', 7, { shop: 'drivethrurpg', spine: 3 }],
    [
      'press-page-count',
      'wants the cover in a file of its own',
      8,
      { shop: 'lulu', cover: 'self' },
    ],
    ['press-inside-covers', 'Lulu prints nothing inside', 8, { shop: 'lulu', insideCovers: true }],
    ['press-crop-marks', 'Lulu wants none', 7, { shop: 'lulu', marks: true }],
    ['press-spine', 'That is an estimate', 7, { binding: 'perfect' }],
  ])('warns of %s: %s', async ([rule, text, ...order]) => {
    expect((await press(...order)).warnings).toEqual({ [rule]: expect.stringContaining(text) });
  });

  test('finds a wrong size and an odd count', async () => {
    const pages = await measure({ rgb: (await drawnMaster(3, { trim })).pdf });
    const failed = preflight({ pages, shop: SHOPS.generic, binding: 'stapled', trim: A5 })
      .filter(({ passed }) => !passed)
      .map(({ rule }) => rule);
    expect(failed).toEqual(['press-page-count', 'press-page-size']);
  });

  test('says so when Ghostscript is missing, and leaves the files in RGB', async () => {
    vi.stubEnv('ROLLFOLD_GHOSTSCRIPT', 'no-such-ghostscript');
    onTestFinished(() => vi.unstubAllEnvs());
    const { warnings, interior } = await press(7, { shop: 'mixam' });
    expect(warnings).toEqual({
      'press-colour': expect.stringContaining(
        'RGB. CMYK needs Ghostscript, and `no-such-ghostscript`',
      ),
    });
    expect(await boxes(interior)).toHaveLength(4);
  });
});
