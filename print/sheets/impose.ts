import { coversOf } from '../../src/model/format.ts';
import type { PrintSettings } from '../../src/model/settings/print.ts';
import type { ZineSettings } from '../../src/model/settings/sheets.ts';
import { BLEED, type Master } from '../master.ts';
import { type Box, landscape, MM, scaleToFit, type Size } from './paper.ts';

/** One page of the master, put on paper. */
export interface Placement {
  /** Counted from 1, the front cover. */
  page: number;
  /** Where the trimmed page lies. */
  box: Box;
  /** What shows of it, where that includes some of its bleed. */
  clip?: Box;
  upsideDown?: boolean;
  /** Its head is to the left, or if it is also upside down, to the right. */
  sideways?: boolean;
}

export interface Sheet {
  front: Placement[];
  back: Placement[];
}

/** Which way the book reads. One that reads leftwards is bound on the right. */
export type Direction = 'ltr' | 'rtl';

export const pageRange = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The pages that lie open together, from left to right. The first is alone, and so is a back cover. */
export function facingPages(pages: number, direction: Direction, hasBack = true): number[][] {
  const inside = Map.groupBy(pageRange(2, hasBack ? pages - 1 : pages), (page) =>
    Math.floor(page / 2),
  ).values();
  return [[1], ...inside, ...(hasBack ? [[pages]] : [])].map((pair) =>
    direction === 'rtl' ? pair.toReversed() : pair,
  );
}

/** Sheets to fold down the middle and nest, outermost first, one signature after another. */
export function imposeZine(
  pages: number,
  trim: Size,
  paper: Size,
  zine: ZineSettings,
  direction: Direction = 'ltr',
  closing = 1,
): Sheet[] {
  const sheet = landscape(paper);
  const fold = sheet.width / 2;
  const margin = zine.margin * MM;
  const creep = zine.creep * MM;
  const sheets = Math.ceil(pages / 4);
  const order = padTo(sheets * 4, pageRange(1, pages), closing);
  const perSignature = Math.min(zine.signature ?? sheets, sheets);
  const room = {
    width: fold - margin - creep * (perSignature - 1),
    height: sheet.height - 2 * margin,
  };
  const scale = Math.min(1, scaleToFit(trim, room));
  const width = trim.width * scale;
  const height = trim.height * scale;
  const y = (sheet.height - height) / 2;

  // Outer sheets move away from the fold, rather than inner ones into it, so creep hides nothing.
  function spread(even: number | undefined, odd: number | undefined, shift: number): Placement[] {
    const [left, right] = direction === 'rtl' ? [odd, even] : [even, odd];
    const bleed = Math.min(shift, BLEED * scale);
    const place = (page: number | undefined, x: number, clipX: number) =>
      page
        ? [
            {
              page,
              box: { x, y, width, height },
              clip: { x: clipX, y, width: width + bleed, height },
            },
          ]
        : [];
    return [
      ...place(left, fold - shift - width, fold - shift - width),
      ...place(right, fold + shift, fold + shift - bleed),
    ];
  }

  return pageRange(0, sheets - 1).map((index) => {
    const depth = index % perSignature;
    const start = (index - depth) * 4;
    const signature = order.slice(start, start + perSignature * 4);
    const shift = creep * (signature.length / 4 - 1 - depth);
    const front = spread(signature.at(-1 - 2 * depth), signature[2 * depth], shift);
    const back = spread(signature[2 * depth + 1], signature.at(-2 - 2 * depth), shift);
    return { front, back: zine.flip === 'long-edge' ? back.map((on) => invert(on, sheet)) : back };
  });
}

/** One page alone on a sheet, as large as fits. */
export function imposeAlone(page: number, trim: Size, paper: Size, margin: number): Placement {
  const room = { width: paper.width - 2 * margin, height: paper.height - 2 * margin };
  const scale = scaleToFit(trim, room);
  const width = trim.width * scale;
  const height = trim.height * scale;
  const box = { x: (paper.width - width) / 2, y: (paper.height - height) / 2, width, height };
  return { page, box };
}

/** How many pages stay at the end of a padded book: a back cover, and a page placed inside it. */
export const closingPages = (
  { insideCovers }: Pick<Master, 'insideCovers'>,
  print: PrintSettings,
): number => Number(coversOf(print).back) + Number(insideCovers.some((page) => page > 2));

/** Blanks go before the last `closing` pages. */
export function padTo(length: number, pages: number[], closing: number): (number | undefined)[] {
  const blanks = Array.from({ length: length - pages.length }, () => undefined);
  const end = pages.length - closing;
  return [...pages.slice(0, end), ...blanks, ...pages.slice(end)];
}

/** Where a page goes when its side of the sheet is printed head over heels. */
export function invert(placement: Placement, sheet: Size): Placement {
  const { box, clip = box } = placement;
  const opposite = ({ x, y, width, height }: Box) => ({
    x: sheet.width - x - width,
    y: sheet.height - y - height,
    width,
    height,
  });
  return { ...placement, box: opposite(box), clip: opposite(clip), upsideDown: true };
}
