import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { folder, run } from '../support/book.ts';

/** Each page in grey, a pixel to the point, without the kinds of mark that `filters` name. */
async function rasters(file, ...filters) {
  const dir = folder();
  const flags = ['-q', '-sDEVICE=pnggray', '-r72', ...filters.map((kind) => `-dFILTER${kind}`)];
  const { code, stderr } = await run('gs', [...flags, '-o', path.join(dir, '%03d.png'), file]);
  if (code !== 0) throw new Error(stderr);
  const read = async (name) => {
    const image = sharp(path.join(dir, name)).toColourspace('b-w');
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  };
  return Promise.all(readdirSync(dir).sort().map(read));
}

/** A copy in which every picture is solid black, so that what shows of it can be measured. */
async function blackedOut(file) {
  const pdf = await PDFDocument.load(readFileSync(file));
  const image = { Subtype: 'Image', Width: 1, Height: 1, BitsPerComponent: 8 };
  for (const [ref, object] of pdf.context.enumerateIndirectObjects()) {
    if (!(object instanceof PDFRawStream)) continue;
    if (object.dict.get(PDFName.of('Subtype')) !== PDFName.of('Image')) continue;
    const black = pdf.context.stream(new Uint8Array(1), { ...image, ColorSpace: 'DeviceGray' });
    pdf.context.assign(ref, black);
  }
  const copy = path.join(folder(), 'black.pdf');
  writeFileSync(copy, await pdf.save());
  return copy;
}

/** The box round a raster's dark pixels, as shares of the page, and the share that they cover. */
function extent({ data, width, height }) {
  const box = { left: 1, top: 1, right: 0, bottom: 0, area: 0 };
  data.forEach((grey, at) => {
    if (grey > 127) return;
    const [x, y] = [(at % width) / (width - 1), Math.floor(at / width) / (height - 1)];
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
    box.area += 1 / data.length;
  });
  return box;
}

/** For each page of a PDF: its runs of text, where its pictures show, and what lies under the text. */
export async function survey(file) {
  const [grounds, pictures] = await Promise.all([
    rasters(file, 'TEXT'),
    blackedOut(file).then((copy) => rasters(copy, 'TEXT', 'VECTOR')),
  ]);
  const task = getDocument({ data: new Uint8Array(readFileSync(file)), verbosity: 0 });
  const pdf = await task.promise;
  const pages = [];
  for (const [index, ground] of grounds.entries()) {
    const page = await pdf.getPage(index + 1);
    const view = page.getViewport({ scale: 1 });
    const runs = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform, width, height }) => {
        const [left, baseline] = view.convertToViewportPoint(transform[4], transform[5]);
        return { text: str, left, baseline, width, size: height };
      });
    const text = runs.map((one) => one.text).join(' ');
    pages.push({ number: index + 1, runs, text, ground, art: extent(pictures[index]) });
  }
  await task.destroy();
  return pages;
}

/** Each picture's pixels to the inch, across and down. */
export async function resolutions(file) {
  const { stdout } = await run('pdfimages', ['-list', file]);
  const rows = stdout.trim().split('\n').slice(2);
  return rows
    .map((row) => row.trim().split(/\s+/))
    .map((cells) => ({ page: Number(cells[0]), across: +cells.at(-4), down: +cells.at(-3) }));
}
