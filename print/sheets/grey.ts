import {
  PDFArray,
  PDFDict,
  type PDFDocument,
  PDFName,
  PDFRawStream,
  type PDFObject,
  PDFRef,
} from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { luma, recolour, type Rgb } from './recolour.ts';
import { decode, encode, entry, hasName, numberAt, numbersAt } from '../pdf-objects.ts';

/** Greys lighter than this are the tint of a page or a table's row, and are left unprinted. */
const PAPER = 0.85;

/** The darkest grey of a picture or a panel. */
const DARKEST = 0.2;

/** Darker text prints solid, since a screen of dots would fray it. */
const SOLID = 0.25;

const GAIN = (1 - DARKEST) / PAPER;

const lighten = (grey: number) => Math.min(1, DARKEST + GAIN * grey);

const GREY = PDFName.of('DeviceGray');

/** Turns what a browser printed into greys that use less ink. Text and drawings stay as they are. */
export async function makeGrey(document: PDFDocument): Promise<void> {
  recolour(document, (colour, ofText) => {
    const grey = luma(colour);
    if (!ofText || grey > PAPER) return lighten(grey);
    return grey < SOLID ? 0 : grey;
  });
  for (const [ref, object] of document.context.enumerateIndirectObjects()) {
    if (object instanceof PDFRawStream && hasName(object.dict, 'Subtype', 'Image')) {
      await greyPicture(ref, object);
    }
    const shading = object instanceof PDFDict && entry(object, 'Shading');
    if (shading instanceof PDFDict && hasName(shading, 'ColorSpace', 'DeviceRGB')) {
      shading.set(PDFName.of('ColorSpace'), GREY);
      greyGradient(shading.get(PDFName.of('Function')), document);
    }
  }
}

async function greyPicture(ref: PDFRef, picture: PDFRawStream): Promise<void> {
  const { dict } = picture;
  const width = numberAt(dict, 'Width');
  const height = numberAt(dict, 'Height');
  // This also passes over masks, whose greys are not ink.
  if (
    !width ||
    !height ||
    !entry(dict, 'ColorSpace') ||
    hasName(dict, 'ColorSpace', 'DeviceGray')
  ) {
    return;
  }
  const jpeg = hasName(dict, 'Filter', 'DCTDecode');
  const source = jpeg ? picture.contents : decode(picture);
  const channels = source.length === width * height ? 1 : 3;
  const grey = sharp(source, jpeg ? {} : { raw: { width, height, channels } })
    .greyscale()
    .linear(GAIN, DARKEST * 255)
    .toColourspace('b-w');
  dict.set(PDFName.of('ColorSpace'), GREY);
  dict.context.assign(
    ref,
    jpeg
      ? PDFRawStream.of(dict, await grey.jpeg({ quality: 88 }).toBuffer())
      : encode(dict, await grey.raw().toBuffer()),
  );
}

/** Chromium gives a gradient as a blend of two colours, a series of blends, or a short program. */
function greyGradient(gradient: PDFObject | undefined, document: PDFDocument): void {
  const { context } = document;
  const blend = context.lookup(gradient);
  if (blend instanceof PDFRawStream && gradient instanceof PDFRef) {
    const program = decode(blend).toString('latin1').trim().slice(0, -1);
    const toGrey = `${program} .11 mul exch .59 mul add exch .3 mul add ${GAIN} mul ${DARKEST} add }`;
    blend.dict.set(PDFName.of('Range'), context.obj([0, 1]));
    context.assign(gradient, encode(blend.dict, Buffer.from(toGrey, 'latin1')));
  }
  if (!(blend instanceof PDFDict)) return;
  for (const end of ['C0', 'C1']) {
    const colour = numbersAt(blend, end);
    if (colour?.length === 3)
      blend.set(PDFName.of(end), context.obj([lighten(luma(colour as Rgb))]));
  }
  const parts = entry(blend, 'Functions');
  if (parts instanceof PDFArray) parts.asArray().forEach((part) => greyGradient(part, document));
}
