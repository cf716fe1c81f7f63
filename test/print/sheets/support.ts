import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument, PDFName, StandardFonts } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { BLEED } from '../../../print/master.ts';
import { loadPdf } from '../../../print/pdf-objects.ts';
import { embedLettering } from '../../../print/sheets/lettering.ts';
import { OUTPUTS } from '../../../src/build/outputs/index.ts';
import { settingsSchema } from '../../../src/model/settings/book.ts';
import { folder, run } from '../../support/book.ts';
import { nodeHost } from '../../../src/host/node/index.ts';

export const MM = 72 / 25.4;
export const A5 = { width: 148 * MM, height: 210 * MM };

const describeMaster = (pdf, pages, trim, more) => ({
  pdf,
  open: () => loadPdf(pdf),
  trim,
  leastMargin: 7 * MM,
  pages,
  blanks: [],
  insideCovers: [],
  formFields: [],
  chapters: [],
  ...more,
});

/** A master whose page 3 says `P3`, with `corner` at `inset` from two corners of the trim. */
export async function drawnMaster(pages, { trim = A5, inset = 50, embed = true, ...more } = {}) {
  const document = await PDFDocument.create();
  const font = await (embed
    ? embedLettering(document, nodeHost)
    : document.embedFont(StandardFonts.Helvetica));
  // Like the browser's, these pages have no box at the origin.
  const [x, y] = [BLEED, BLEED + 0.7];
  for (let number = 1; number <= pages; number++) {
    const page = document.addPage();
    page.setMediaBox(0, 0.7, trim.width + 2 * BLEED, trim.height + 2 * BLEED);
    page.setBleedBox(0, 0.7, trim.width + 2 * BLEED, trim.height + 2 * BLEED);
    page.setTrimBox(x, y, trim.width, trim.height);
    if (more.blanks?.includes(number)) continue;
    const right = x + trim.width - inset - font.widthOfTextAtSize('corner', 10);
    page.drawText(`P${number}`, { x: x + trim.width / 2, y: y + trim.height / 2, size: 10, font });
    page.drawText('corner', { x: x + inset, y: y + inset + 3, size: 10, font });
    page.drawText('corner', { x: right, y: y + trim.height - inset - 8, size: 10, font });
  }
  // An empty tree of tags, where the browser's would be.
  const tags = document.context.obj({ Type: 'StructTreeRoot', ParentTree: {} });
  document.catalog.set(PDFName.of('StructTreeRoot'), document.context.register(tags));
  return describeMaster(await document.save(), pages, trim, more);
}

/** A master that the browser printed, from the HTML of each page. */
export async function printedMaster(browser, pages) {
  const trim = { width: 432, height: 648 };
  const tab = await browser.newPage();
  await tab.setContent(`<style>
    @page { size: 450pt 666pt; margin: 0 }
    body { margin: 0 }
    section { box-sizing: border-box; height: 666pt; padding: 72pt; break-after: page }
  </style>${pages.map((html) => `<section>${html}</section>`).join('')}`);
  const document = await PDFDocument.load(
    await tab.pdf({ preferCSSPageSize: true, printBackground: true, tagged: true, outline: true }),
  );
  await tab.close();
  for (const page of document.getPages()) page.setTrimBox(BLEED, BLEED, trim.width, trim.height);
  return describeMaster(await document.save(), pages.length, trim);
}

export async function flatPicture(format, pixels, background) {
  const create = { width: pixels, height: pixels, channels: format === 'png' ? 4 : 3, background };
  const file = await sharp({ create }).toFormat(format).toBuffer();
  return `data:image/${format};base64,${file.toString('base64')}`;
}

export const bookWith = (settings = {}, chapters = []) => ({
  title: 'Salt Roads',
  settings: settingsSchema.parse(settings),
  chapters,
});

export const edition = {
  pictures: {},
  palette: { light: { cover: '#203a70', onCover: '#ffffff' } },
};

const output = (name) => OUTPUTS.find((each) => each.name === name);

export const promised = (book, names) =>
  names.flatMap((name) => output(name).files(book)).map((file) => path.basename(file));

/** What one output makes of a master, with its files by name. */
export async function cut(master, name, settings, chapters, look = edition) {
  const job = { book: bookWith(settings, chapters), edition: look, master: async () => master };
  const { files, messages = [] } = await output(name).make({
    ...job,
    assets: { hasIcons: false },
    host: nodeHost,
    progress() {},
  });
  const named = Object.entries(files).map(([file, content]) => [path.basename(file), content]);
  return { files: Object.fromEntries(named), messages };
}

/** Each side of a PDF, with where its words are and which way up. */
export async function readSides(pdf) {
  const task = getDocument({ data: Uint8Array.from(pdf), verbosity: 0 });
  const document = await task.promise;
  const sides = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const words = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width, transform: [a, b, , , x, y] }) => {
        const size = Math.hypot(a, b);
        return { text: str, x, y, width, size, up: Math.sign(a) };
      });
    sides.push({ width: page.view[2], height: page.view[3], rotate: page.rotate, words });
  }
  await task.destroy();
  return sides;
}

/** The `P3` of each side, or an empty string. */
export const labels = (sides) =>
  sides.map(({ words }) => words.flatMap(({ text }) => text.match(/^P\d+$/) ?? []).join(' '));

/** Ghostscript's picture of a page at one pixel to the point, as `at(x, y)` from the bottom left. */
export async function render(pdf, page, device = 'png16m') {
  const cwd = folder();
  writeFileSync(path.join(cwd, 'in.pdf'), pdf);
  const range = [`-dFirstPage=${page}`, `-dLastPage=${page}`];
  await run('gs', ['-q', `-sDEVICE=${device}`, '-r72', ...range, '-o', 'out', 'in.pdf'], { cwd });
  const { data, info } = await sharp(path.join(cwd, 'out'), { ignoreIcc: true })
    .pipelineColourspace(device === 'tiff32nc' ? 'cmyk' : 'srgb')
    .toColourspace(device === 'tiff32nc' ? 'cmyk' : 'srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixel = (index) => [...data.subarray(index * info.channels, (index + 1) * info.channels)];
  return {
    pixels: Array.from({ length: info.width * info.height }, (_, index) => pixel(index)),
    at: (x, y) => pixel((info.height - 1 - Math.floor(y)) * info.width + Math.floor(x)),
  };
}
