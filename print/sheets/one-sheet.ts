/** The files of a flat sheet, a pamphlet or a mini-zine. */
import { Duplex, grayscale, type PDFPage } from '@cantoo/pdf-lib';
import type { Book } from '../../src/model/book.ts';
import { BookError } from '../../src/model/error.ts';
import { direction } from '../../src/words/direction.ts';
import { BLEED, type Master } from '../master.ts';
import { loadPdf } from '../pdf-objects.ts';
import type { FoldedJob } from './folded.ts';
import { closingPages, invert, padTo, pageRange, type Placement } from './impose.ts';
import {
  placeAtTrueSize,
  placeShrunk,
  type Plan,
  planMini,
  planPamphlet,
  planSheet,
} from './panels.ts';
import { type Box, MM, PAPERS, type Size, turnedLike } from './paper.ts';
import { artworkOf, SheetPdf } from './sheet-pdf.ts';

const MOST_PANELS = 16;
const TICK = 3 * MM;

type Side = Plan & { placements: Placement[] };

function sidesOf(master: Master, { settings }: Book, paper: Size): Side[] {
  const { print, zine, language } = settings;
  const { trim } = master;
  const margin = zine.margin * MM;
  if (print.format === 'booklet') {
    const pages = miniPages(master);
    const count = pages.length > 8 ? 16 : 8;
    const plan = planMini(count, paper, direction(language));
    const order = padTo(count, pages, closingPages(master, print));
    return [{ ...plan, placements: placeShrunk(plan, trim, margin, order) }];
  }
  // Wide panels open upwards, in any language.
  const reading = trim.width > trim.height ? 'ltr' : direction(language);
  const plans = {
    sheet: () => pageRange(1, master.pages).map((page) => planSheet(page, turnedLike(trim, paper))),
    pamphlet: () => planPamphlet(paper, reading),
    mini: () => [planMini(print.pages === 16 ? 16 : 8, paper, reading)],
  }[print.format]();
  return plans.map((plan) => ({
    ...plan,
    placements: placeAtTrueSize(plan, trim, master.leastMargin, margin),
  }));
}

/** For a home printer. */
export async function makeOneSheet({ book, artwork, paper }: FoldedJob, master: Master) {
  const { zine, print } = book.settings;
  const isPamphlet = print.format === 'pamphlet';
  const isLongEdge = zine.flip === 'long-edge';
  const sheets = await SheetPdf.create(artwork, book);
  for (const [index, side] of sidesOf(master, book, paper).entries()) {
    const { size, placements } = side;
    const inverted = isPamphlet && isLongEdge && index === 1;
    const page = sheets.addSide(
      size,
      inverted ? placements.map((one) => invert(one, size)) : placements,
    );
    drawGuides(page, side, zine.margin * MM);
  }
  if (isPamphlet) {
    const flip = isLongEdge ? Duplex.DuplexFlipLongEdge : Duplex.DuplexFlipShortEdge;
    sheets.document.catalog.getOrCreateViewerPreferences().setDuplex(flip);
  }
  return sheets.save();
}

/** Dashes where to cut, and a tick at each end of a fold. */
function drawGuides(page: PDFPage, { cuts, folds, size }: Plan, margin: number): void {
  const pen = { thickness: 0.5, color: grayscale(0.5) };
  for (const [start, end] of cuts) page.drawLine({ ...pen, start, end, dashArray: [4, 3] });
  for (const x of folds) {
    for (const y of [margin, size.height - margin - TICK]) {
      page.drawLine({ ...pen, start: { x, y }, end: { x, y: y + TICK } });
    }
  }
}

/** For a shop: a master whose pages are the sides of the sheet, with bleed. */
export async function imposedMaster(master: Master, book: Book): Promise<Master> {
  const { format, trim } = book.settings.print;
  if (trim !== 'a4' && trim !== 'letter') {
    throw new BookError(
      `A shop prints a ${format} on one size of paper. Set \`print.trim\` to a4 or letter in book.yaml.`,
    );
  }
  const sides = sidesOf(master, book, PAPERS[trim]);
  const size = sides[0]?.size ?? master.trim;
  const moved = (box: Box) => ({ ...box, x: box.x + BLEED, y: box.y + BLEED });
  const sheets = await SheetPdf.create(await artworkOf(master), book);
  for (const { placements } of sides) {
    const media = { width: size.width + 2 * BLEED, height: size.height + 2 * BLEED };
    const placed = placements.map((one) => ({
      ...one,
      box: moved(one.box),
      clip: moved(one.clip ?? one.box),
    }));
    sheets.addSide(media, placed).setTrimBox(BLEED, BLEED, size.width, size.height);
  }
  const bytes = await sheets.save();
  return {
    ...master,
    open: () => loadPdf(bytes),
    trim: size,
    pages: sides.length,
    blanks: [],
    insideCovers: [],
  };
}

/** Blank pages stay, and keep the others on their sides, unless the book fits a sheet only without them. */
function miniPages({ pages, blanks }: Master): number[] {
  const all = pageRange(1, pages);
  const printed = all.filter((page) => !blanks.includes(page));
  const panels = printed.length > 8 ? MOST_PANELS : 8;
  if (printed.length <= panels) return pages <= panels ? all : printed;
  throw new BookError(
    `A mini-zine holds ${MOST_PANELS} pages at most, covers included, and this book has ${printed.length} that are not blank. Shorten the book, or turn off \`zine.mini\` in book.yaml.`,
  );
}
