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
import { lightenReversedPages } from './reversed.ts';
import { luma, recolour, type Rgb } from './recolour.ts';
import { decode, encode, entry, hasName, numberAt, numbersAt } from '../pdf-objects.ts';

/** Greys lighter than this are the tint of a page or a table's row, and are left unprinted. */
const PAPER = 0.85;

/** The darkest grey of a picture or a panel. */
const DARKEST = 0.2;

/** Darker text prints solid, since a screen of dots would fray it. */
const SOLID = 0.25;

/** What a grey from 0 to 1 is printed as: `floor + gain × grey`, and at most white. */
interface Tone {
  floor: number;
  gain: number;
}

const TRUE: Tone = { floor: 0, gain: 1 };
const LIGHT: Tone = { floor: DARKEST, gain: (1 - DARKEST) / PAPER };

const toned = (grey: number, { floor, gain }: Tone) => Math.min(1, floor + gain * grey);

const GREY = PDFName.of('DeviceGray');

/** Turns what a browser printed into greys for a press, as dark as the colours were. */
export const toGrey = (document: PDFDocument): Promise<void> => makeGrey(document, TRUE, new Set());

/** Turns what a browser printed into greys that use less ink. Text and drawings stay as they are. */
export const saveInk = (document: PDFDocument): Promise<void> =>
  makeGrey(document, LIGHT, lightenReversedPages(document));

async function makeGrey(document: PDFDocument, tone: Tone, wereOnDark: Set<PDFRef>) {
  recolour(document, (colour, ofText) => {
    const grey = luma(colour);
    if (!ofText || grey > PAPER) return toned(grey, tone);
    return grey < SOLID ? 0 : grey;
  });
  for (const [ref, object] of document.context.enumerateIndirectObjects()) {
    if (object instanceof PDFRawStream && hasName(object.dict, 'Subtype', 'Image')) {
      await greyPicture(ref, object, tone, wereOnDark.has(ref));
    }
    const shading = object instanceof PDFDict && entry(object, 'Shading');
    if (shading instanceof PDFDict && hasName(shading, 'ColorSpace', 'DeviceRGB')) {
      shading.set(PDFName.of('ColorSpace'), GREY);
      greyGradient(shading.get(PDFName.of('Function')), document, tone);
    }
  }
}

async function greyPicture(
  ref: PDFRef,
  picture: PDFRawStream,
  tone: Tone,
  wasOnDark: boolean,
): Promise<void> {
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
  const input = sharp(source, jpeg ? {} : { raw: { width, height, channels } });
  const pixels = await input.greyscale().toColourspace('b-w').raw().toBuffer();
  const negative = wasOnDark && isLightAllOver(pixels, entry(dict, 'SMask'));
  const toPrint = (value: number) => 255 * toned(negative ? 1 - value / 255 : value / 255, tone);
  const grey = sharp(
    pixels.map((value) => Math.round(toPrint(value))),
    { raw: { width, height, channels: 1 } },
  ).toColourspace('b-w');
  dict.set(PDFName.of('ColorSpace'), GREY);
  dict.context.assign(
    ref,
    jpeg
      ? PDFRawStream.of(dict, await grey.jpeg({ quality: 88 }).toBuffer())
      : encode(dict, await grey.raw().toBuffer()),
  );
}

/** Whether a picture is pale line on a clear ground, which would not show on white paper. */
function isLightAllOver(pixels: Buffer, mask: PDFObject | undefined): boolean {
  if (!(mask instanceof PDFRawStream)) return false;
  const opacity = decode(mask);
  const shown = pixels.filter((_, at) => (opacity[at] ?? 0) > 127);
  return shown.filter((value) => value < 127).length < shown.length / 20;
}

/** Chromium gives a gradient as a blend of two colours, a series of blends, or a short program. */
function greyGradient(gradient: PDFObject | undefined, document: PDFDocument, tone: Tone): void {
  const { context } = document;
  const blend = context.lookup(gradient);
  if (blend instanceof PDFRawStream && gradient instanceof PDFRef) {
    const program = decode(blend).toString('latin1').trim().slice(0, -1);
    const mixed = `${program} .11 mul exch .59 mul add exch .3 mul add ${tone.gain} mul ${tone.floor} add }`;
    blend.dict.set(PDFName.of('Range'), context.obj([0, 1]));
    context.assign(gradient, encode(blend.dict, Buffer.from(mixed, 'latin1')));
  }
  if (!(blend instanceof PDFDict)) return;
  for (const end of ['C0', 'C1']) {
    const colour = numbersAt(blend, end);
    if (colour?.length === 3)
      blend.set(PDFName.of(end), context.obj([toned(luma(colour as Rgb), tone)]));
  }
  const parts = entry(blend, 'Functions');
  if (parts instanceof PDFArray)
    parts.asArray().forEach((part) => greyGradient(part, document, tone));
}
