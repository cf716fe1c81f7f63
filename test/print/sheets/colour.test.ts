import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../../src/host/node/chromium/browser.ts';
import { measure } from '../../../print/sheets/measure.ts';
import { preflight } from '../../../print/sheets/preflight.ts';
import { SHOPS } from '../../../print/sheets/shops.ts';
import { inspectPage } from '../../../print/sheets/page-contents.ts';
import { cut, flatPicture, printedMaster, readSides, render } from './support.ts';
import { nodeHost } from '../../../src/host/node/index.ts';

let master, lineArt, reversed;

beforeAll(async () => {
  const block = (background) => `<div style="width:1in;height:1in;background:${background}"></div>`;
  const picture = async (...flat) => `<img style="width:1in" src="${await flatPicture(...flat)}">`;
  const browser = await launchBrowser();
  master = await printedMaster(browser, [
    `<h1 style="color:#a01818">Salt Roads</h1>${block('#101828')}`,
    `<h1>Pure black</h1><h1 style="color:#221c16">Warm black</h1><p style="color:#6b6257">Muted</p>`,
    `${await picture('jpeg', 300, '#140434')}${await picture('jpeg', 120, '#d02020')}`,
    `<p>Seen through</p>${await picture('png', 300, '#20a02080')}`,
    [
      block('linear-gradient(red, blue)'),
      block('radial-gradient(red, yellow, green)'),
      block('conic-gradient(red, blue, lime)'),
      block('repeating-linear-gradient(red, blue 10px)'),
      block(`url(${await flatPicture('jpeg', 50, '#2020d0')}) 0 0 / 0.5in`),
      block('#f6eedc'),
    ].join(''),
    '<p>The end</p>',
  ]);
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600"><rect width="600" height="600" fill="#fff"/><circle cx="300" cy="300" r="200" fill="none" stroke="#1b1716" stroke-width="40"/></svg>`;
  const scan = await sharp(Buffer.from(drawing)).jpeg().toBuffer();
  const art = `<img style="width:2in" src="data:image/jpeg;base64,${scan.toString('base64')}">`;
  lineArt = await printedMaster(browser, [
    '',
    '',
    art,
    drawing.replace('width="600" height="600"', 'width="200" viewBox="0 0 600 600"'),
    '',
  ]);
  const night = (html) =>
    `<div style="margin:-72pt;height:666pt;background:#111;color:#fff">${html}</div>`;
  const words = '<h1 style="margin:0;padding:1in">Night falls on the salt</h1>';
  const chalk =
    '<svg role="img" aria-label="Moon" width="99" height="99"><circle cx="50" cy="50" r="40" fill="#eee"/></svg>';
  reversed = await printedMaster(browser, ['', night(words), night(chalk), '']);
  await browser.close();
});

const textOf = async (pdf) =>
  (await readSides(pdf)).flatMap(({ words }) => words.map(({ text }) => text));
const total = (values) => values.reduce((sum, value) => sum + value, 0);

describe('the grey zine', () => {
  let colour, grey;
  beforeAll(async () => {
    const { files } = await cut(master, 'zine', { zine: { grey: true } });
    [colour, grey] = [files['zine-a4.pdf'], files['zine-a4-grey.pdf']];
  });

  test.for([1, 3, 4])(
    'has no colour on side %i, and less ink, but all its pictures',
    async (side) => {
      const [before, after] = await Promise.all([colour, grey].map((pdf) => render(pdf, side)));
      const coloured = ({ pixels }) =>
        pixels.filter((rgb) => Math.max(...rgb) - Math.min(...rgb) > 2);
      const ink = ({ pixels }) => total(pixels.map((rgb) => 765 - total(rgb)));
      const marked = ({ pixels }) => pixels.filter((rgb) => total(rgb) < 600).length;
      expect(coloured(before).length).toBeGreaterThan(0);
      expect(coloured(after)).toHaveLength(0);
      expect(ink(after) / ink(before)).toBeLessThan(0.85);
      expect(marked(after) / marked(before)).toBeGreaterThan(0.5);
    },
  );

  test('prints a black page as a white one, with its words and pale drawings dark', async () => {
    const { files } = await cut(reversed, 'zine', { zine: { grey: true } });
    const [before, after] = await Promise.all(
      ['', '-grey'].map((ink) => render(files[`zine-a4${ink}.pdf`], 2)),
    );
    const dark = ({ pixels }, half) =>
      pixels.filter(([grey], at) => grey < 128 && Math.floor((at % 842) / 421) === half).length;
    for (const half of [0, 1]) {
      expect(dark(before, half)).toBeGreaterThan(150_000);
      expect(dark(after, half)).toBeGreaterThan(400);
      expect(dark(after, half)).toBeLessThan(4000);
    }
  });

  test('keeps its text as text, in solid black', async () => {
    const [, { textColours }] = (await PDFDocument.load(grey)).getPages().map(inspectPage);
    expect([...new Set(textColours.map(String))].sort()).toEqual(['0', '0.39']);
    expect(await textOf(grey)).toEqual(await textOf(colour));
    expect(await textOf(grey)).toContain('Warm black');
  });
});

describe.for([
  ['mixam', 300],
  ['drivethrurpg', 240],
])('CMYK for %s', ([shop, limit]) => {
  let interior, report, rules;
  beforeAll(async () => {
    const { files, messages } = await cut(master, 'press', {
      press: { shop, insideCovers: false, spine: 3 },
    });
    [interior, report] = [files['press-interior.pdf'], files['press-preflight.txt']];
    rules = messages.map(({ rule }) => rule);
  });

  test('prints black and grey text in black ink alone, as text', async () => {
    const { pixels } = await render(interior, 2, 'tiff32nc');
    expect(total(pixels.map(([cyan, magenta, yellow]) => cyan + magenta + yellow))).toBe(0);
    expect(pixels.filter((inks) => inks[3] === 255).length).toBeGreaterThan(500);
    expect(await textOf(interior)).toEqual(expect.arrayContaining(['Pure black', 'Warm black']));
  });

  test('keeps a dark picture dark, within the ink limit, and reports it', async () => {
    const { pixels } = await render(interior, 3, 'tiff32nc');
    const most = pixels.reduce((max, inks) => Math.max(max, total(inks)), 0) / 2.55;
    expect(most).toBeLessThanOrEqual(limit);
    expect(most).toBeGreaterThan(limit - 30);
    expect(Number(/ok +Ink +At most (\d+)%/.exec(report)[1])).toBeCloseTo(most, -1.3);
    expect(Buffer.from(interior).includes('DeviceRGB')).toBe(false);
  });

  test('measures pictures as placed, backgrounds too', () => {
    expect(report).toContain('Under 300 ppi on pages 3 (120 ppi), 5 (');
  });

  test('flattens transparency only for PDF/X, and says so', async () => {
    const pdfX = shop === 'drivethrurpg';
    expect(Buffer.from(interior).includes('/GTS_PDFX')).toBe(pdfX);
    expect((await textOf(interior)).includes('Seen through')).toBe(!pdfX);
    expect(rules.filter((rule) => rule !== 'press-page-count')).toEqual([
      'press-pictures',
      ...(pdfX ? ['press-transparency'] : []),
    ]);
  });
});

test.for([1, 2])('black line art on page %i prints in black ink alone', async (page) => {
  const { files } = await cut(lineArt, 'press', { press: { colour: 'cmyk' } });
  const { pixels } = await render(files['press-interior.pdf'], page, 'tiff32nc');
  const line = pixels.filter((inks) => inks[3] > 240);
  expect(line.length).toBeGreaterThan(2000);
  // JPEG leaves a trace.
  expect(Math.max(...line.flatMap((inks) => inks.slice(0, 3))) / 255).toBeLessThan(0.05);
});

test.for(['generic', 'drivethrurpg'])(
  'a grey interior for %s takes one ink, and its cover more',
  async (shop) => {
    const { files } = await cut(master, 'press', {
      press: { shop, colour: 'grey', insideCovers: false },
    });
    const inks = async (name, page) => {
      const { pixels } = await render(files[name], page, 'tiff32nc');
      return [0, 1, 2, 3].filter((ink) => pixels.some((pixel) => pixel[ink] > 3)).length;
    };
    for (const page of [3, 4, 5]) expect(await inks('press-interior.pdf', page)).toBe(1);
    expect(await inks('press-cover.pdf', 1)).toBeGreaterThan(1);
  },
);

test('preflight finds heavy ink, black text in four inks and Type 3 fonts', async () => {
  const document = await PDFDocument.create();
  const page = document.addPage([450, 666]);
  const { context } = document;
  const glyphs = { a: context.register(context.stream('1 0 d0 0 0 1 1 re f')) };
  const font = context.obj({
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, 0, 1, 1],
    FontMatrix: [1, 0, 0, 1, 0, 0],
    FirstChar: 97,
    LastChar: 97,
    Widths: [1],
    Encoding: { Differences: [97, 'a'] },
    CharProcs: glyphs,
  });
  const name = page.node.newFontDictionary('F', context.register(font));
  const content = `.8 .8 .8 1 k 99 99 50 50 re f BT ${name} 12 Tf 200 300 Td (a) Tj ET`;
  page.node.addContentStream(context.register(context.stream(content)));
  const pdf = await document.save();
  const pages = await measure({ rgb: pdf, cmyk: pdf }, await nodeHost.separator());
  const findings = preflight({ pages, shop: SHOPS.mixam, binding: 'stapled', trim: master.trim });
  const faults = findings.filter(({ passed }) => !passed).map(({ rule, text }) => [rule, text]);
  expect(Object.fromEntries(faults)).toMatchObject({
    'press-ink': expect.stringContaining('Too heavy on page 1 (340%)'),
    'press-black-text': expect.stringContaining('In all four inks on page 1'),
    'press-fonts': expect.stringContaining('Type 3 on page 1'),
  });
});
