import {
  type Color,
  degrees,
  grayscale,
  PDFDocument,
  type PDFPage,
  type RGB,
  rgb,
} from '@cantoo/pdf-lib';
import { typeset } from '../../src/markdown/resolve/quotes.ts';
import type { Edition } from '../../src/model/edition.ts';
import type { Host } from '../../src/model/host.ts';
import type { Book } from '../../src/model/book.ts';
import { direction } from '../../src/words/direction.ts';
import { BLEED } from '../master.ts';
import type { BookBlock } from './book-block.ts';
import { SheetPdf, type Artwork } from './sheet-pdf.ts';
import type { Placement } from './impose.ts';
import { canSet, embedLettering } from './lettering.ts';
import { type Box, grow, INCH, type Size } from './paper.ts';
import { luma } from './recolour.ts';
import { SHOPS } from './shops.ts';

export interface PressJob {
  host: Host;
  book: Book;
  edition: Edition;
  artwork: Artwork;
  trim: Size;
  block: BookBlock;
}

/** Paper beyond the bleed, for crop marks. */
const SLUG = 21;

/** Between the bleed and a crop mark. */
const MARK_GAP = 3;

/** Binding drifts, and the lettering of a narrower spine would slip onto the covers. */
const LETTERED_SPINE = INCH / 4;

/** Whether a page has the spine at its left. */
export const liesOnRight = (page: number, { settings }: Book): boolean =>
  (page % 2 === 1) === (direction(settings.language) === 'ltr');

export async function makeInterior(job: PressJob): Promise<Uint8Array> {
  const { book, edition, artwork, trim, block } = job;
  const { shop, marks, colour } = book.settings.press;
  const paper = edition.paper && fromHex(edition.palette.light.paper);
  const tint =
    paper && colour === 'grey' ? grayscale(luma([paper.red, paper.green, paper.blue])) : paper;
  const inner = SHOPS[shop].bleedAtSpine ? BLEED : 0;
  const sheets = await SheetPdf.create(artwork, book);
  for (const [index, page] of block.pages.entries()) {
    const [left, right] = liesOnRight(index + 1, book) ? [inner, BLEED] : [BLEED, inner];
    const boxes = pageBoxes(trim, marks, left, right);
    const side = addPage(sheets, boxes, page ? [{ page, box: boxes.trim, clip: boxes.bleed }] : []);
    // A white page would stand out in a tinted book, but some shops print on the last themselves.
    const isShops = SHOPS[shop].lastPageBlank && index === block.pages.length - 1;
    if (tint && !page && !isShops) side.drawRectangle({ ...boxes.bleed, color: tint });
    if (marks) drawMarks(side, []);
  }
  return sheets.save();
}

/** The outside of the cover as one sheet, with the spine between its halves; then its inside, if printed. */
export async function makeCover(job: PressJob): Promise<Uint8Array> {
  const { book, edition, artwork, trim, block } = job;
  const { marks } = book.settings.press;
  const boxes = pageBoxes({ width: 2 * trim.width + block.spine, height: trim.height }, marks);
  const { bleed } = boxes;
  const spine = { ...bleed, x: boxes.trim.x + trim.width, width: block.spine };
  const right = spine.x + spine.width;
  const shown = { ...bleed, width: trim.width + BLEED };
  const sheets = await SheetPdf.create(artwork, book);

  function addSide(even: number | undefined, odd: number | undefined): PDFPage {
    const [onLeft, onRight] = liesOnRight(1, book) ? [even, odd] : [odd, even];
    const place = (page: number | undefined, x: number, clipX: number) =>
      page
        ? [{ page, box: { ...boxes.trim, x, width: trim.width }, clip: { ...shown, x: clipX } }]
        : [];
    const side = addPage(sheets, boxes, [
      ...place(onLeft, boxes.trim.x, bleed.x),
      ...place(onRight, right, right),
    ]);
    if (marks) drawMarks(side, [...new Set([spine.x, right])]);
    return side;
  }

  const side = addSide(artwork.pages.length, 1);
  const { cover, onCover } = edition.palette.light;
  if (spine.width > 0) side.drawRectangle({ ...spine, color: fromHex(cover) });
  const title = typeset(book.title, book.settings.language);
  if (spine.width >= LETTERED_SPINE)
    await letterSpine(side, spine, title, fromHex(onCover), job.host);
  // The inside of the spine stays bare, for the glue.
  if (block.insideCovers) addSide(...block.insideCovers);
  return sheets.save();
}

interface Boxes {
  media: Box;
  bleed: Box;
  trim: Box;
}

function pageBoxes({ width, height }: Size, marks: boolean, left = BLEED, right = BLEED): Boxes {
  const slug = marks ? SLUG : 0;
  const bleed = { x: slug, y: slug, width: left + width + right, height: height + 2 * BLEED };
  return {
    media: grow(bleed, slug),
    bleed,
    trim: { x: slug + left, y: slug + BLEED, width, height },
  };
}

function addPage(
  sheets: SheetPdf,
  { media, bleed, trim }: Boxes,
  placements: Placement[],
): PDFPage {
  const page = sheets.addSide(media, placements);
  page.setBleedBox(bleed.x, bleed.y, bleed.width, bleed.height);
  page.setTrimBox(trim.x, trim.y, trim.width, trim.height);
  return page;
}

/** Solid marks where the sheet is cut, and dashed ones where it is folded. */
function drawMarks(page: PDFPage, folds: number[]): void {
  const { x, y, width, height } = page.getTrimBox();
  const length = SLUG - MARK_GAP;
  const pen = { thickness: 0.25, color: grayscale(0) };
  for (const at of [x, x + width, ...folds]) {
    const dashArray = folds.includes(at) ? [2, 2] : [];
    for (const from of [0, page.getHeight() - length]) {
      page.drawLine({
        ...pen,
        dashArray,
        start: { x: at, y: from },
        end: { x: at, y: from + length },
      });
    }
  }
  for (const at of [y, y + height]) {
    for (const from of [0, page.getWidth() - length]) {
      page.drawLine({ ...pen, start: { x: from, y: at }, end: { x: from + length, y: at } });
    }
  }
}

/** Whether the spine is wide enough for the title, but must go without it. */
export async function lacksSpineTitle({ book, block, host }: PressJob): Promise<boolean> {
  if (block.spine < LETTERED_SPINE) return false;
  const font = await embedLettering(await PDFDocument.create(), host);
  return !canSet(font, typeset(book.title, book.settings.language));
}

/** The title, reading downwards. A title in a script that the face lacks is left off. */
async function letterSpine(page: PDFPage, spine: Box, title: string, color: Color, host: Host) {
  const font = await embedLettering(page.doc, host);
  if (!canSet(font, title)) return;
  const em = font.widthOfTextAtSize(title, 1);
  const size = Math.min(spine.width / 2, 20, (spine.height - 2 * INCH) / em);
  page.drawText(title, {
    x: spine.x + spine.width / 2 - size / 4,
    y: spine.y + (spine.height + em * size) / 2,
    rotate: degrees(-90),
    size,
    font,
    color,
  });
}

function fromHex(hex: string): RGB {
  const channel = (at: number) => parseInt(hex.slice(at, at + 2), 16) / 255;
  return rgb(channel(1), channel(3), channel(5));
}
