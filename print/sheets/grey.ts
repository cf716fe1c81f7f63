import {
  JpegEmbedder,
  PDFArray,
  PDFDict,
  type PDFDocument,
  PDFName,
  PDFRawStream,
  type PDFObject,
  PDFRef,
} from '@cantoo/pdf-lib';
import type { PictureCodec } from '../../src/model/host.ts';
import { lightenReversedPages } from './reversed.ts';
import { luma, recolour, type Rgb } from './recolour.ts';
import { decode, encode, entry, hasName, numberAt, numbersAt, textOf } from '../pdf-objects.ts';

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
export const toGrey =
  (codec: PictureCodec) =>
  (document: PDFDocument): Promise<void> =>
    makeGrey(document, codec, TRUE, new Set());

/** Turns what a browser printed into greys that use less ink. Text and drawings stay as they are. */
export const saveInk =
  (codec: PictureCodec) =>
  (document: PDFDocument): Promise<void> =>
    makeGrey(document, codec, LIGHT, lightenReversedPages(document));

async function makeGrey(
  document: PDFDocument,
  codec: PictureCodec,
  tone: Tone,
  wereOnDark: Set<PDFRef>,
) {
  recolour(document, (colour, ofText) => {
    const grey = luma(colour);
    if (!ofText || grey > PAPER) return toned(grey, tone);
    return grey < SOLID ? 0 : grey;
  });
  for (const [ref, object] of document.context.enumerateIndirectObjects()) {
    if (object instanceof PDFRawStream && hasName(object.dict, 'Subtype', 'Image')) {
      await greyPicture(ref, object, codec, tone, wereOnDark.has(ref));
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
  codec: PictureCodec,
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
  const data = jpeg
    ? (await codec.draw(picture.contents, { width, height })).data
    : decode(picture);
  const step = data.length / (width * height);
  const pixels = new Uint8Array(width * height).map((_, at) => {
    const red = data[at * step] ?? 0;
    return step === 1 ? red : luma([red, data[at * step + 1] ?? 0, data[at * step + 2] ?? 0]) + 0.5;
  });
  const negative = wasOnDark && isLightAllOver(pixels, entry(dict, 'SMask'));
  const toPrint = (value: number) => 255 * toned(negative ? 1 - value / 255 : value / 255, tone);
  const grey = pixels.map((value) => Math.round(toPrint(value)));
  if (!jpeg) {
    dict.set(PDFName.of('ColorSpace'), GREY);
    return dict.context.assign(ref, encode(dict, grey));
  }
  const file = await codec.encode(
    { data: grey, width, height, channels: 1 },
    { format: 'jpeg', quality: 88 },
  );
  // A canvas writes even a grey JPEG with three channels. pdf-lib reads a buffer from its start.
  dict.set(
    PDFName.of('ColorSpace'),
    PDFName.of((await JpegEmbedder.for(new Uint8Array(file))).colorSpace),
  );
  dict.context.assign(ref, PDFRawStream.of(dict, file));
}

/** Whether a picture is pale line on a clear ground, which would not show on white paper. */
function isLightAllOver(pixels: Uint8Array, mask: PDFObject | undefined): boolean {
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
    const program = textOf(blend).trim().slice(0, -1);
    const mixed = `${program} .11 mul exch .59 mul add exch .3 mul add ${tone.gain} mul ${tone.floor} add }`;
    blend.dict.set(PDFName.of('Range'), context.obj([0, 1]));
    context.assign(gradient, encode(blend.dict, mixed));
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
