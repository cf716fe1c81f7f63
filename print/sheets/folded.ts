import { Duplex, grayscale } from '@cantoo/pdf-lib';
import { BookError } from '../../src/model/error.ts';
import type { Book, Message } from '../../src/model/book.ts';
import { bookWarning } from '../../src/model/messages.ts';
import { direction } from '../../src/words/direction.ts';
import type { Master } from '../master.ts';
import { SheetPdf, type Artwork } from './sheet-pdf.ts';
import { imposeMini, imposeZine, MINI_PAGES, pageRange } from './impose.ts';
import { landscape, MM, type Size } from './paper.ts';

export type Sides = 'both' | 'fronts' | 'backs';

/** What a file for a home printer is made from. */
export interface FoldedJob {
  book: Book;
  artwork: Artwork;
  trim: Size;
  paper: Size;
}

/** More sheets than this neither fold flat nor take a desk stapler. */
const MOST_SHEETS = 20;

export function zineWarnings({ pages }: Master, { settings: { zine } }: Book): Message[] {
  const sheets = Math.ceil(pages / 4);
  if (zine.signature || sheets <= MOST_SHEETS) return [];
  const message = `The zine has ${sheets} sheets, too many to fold as one. Set \`zine.signature: 8\` to fold it in parts.`;
  return [bookWarning('zine-thick', message)];
}

export async function makeZine({ book, artwork, trim, paper }: FoldedJob, sides: Sides) {
  const { zine } = book.settings;
  const imposed = imposeZine(
    artwork.pages.length,
    trim,
    paper,
    zine,
    direction(book.settings.language),
  );
  const backs = imposed.map(({ back }) => back);
  const passes = {
    both: imposed.flatMap(({ front, back }) => [front, back]),
    fronts: imposed.map(({ front }) => front),
    backs: zine.backs === 'reversed' ? backs.toReversed() : backs,
  };
  const sheets = await SheetPdf.create(artwork, book);
  for (const side of passes[sides]) sheets.addSide(landscape(paper), side);
  const flip = zine.flip === 'long-edge' ? Duplex.DuplexFlipLongEdge : Duplex.DuplexFlipShortEdge;
  sheets.document.catalog
    .getOrCreateViewerPreferences()
    .setDuplex(sides === 'both' ? flip : Duplex.Simplex);
  return sheets.save();
}

export async function makeMiniZine({ book, artwork, trim, paper }: FoldedJob, master: Master) {
  const sheet = landscape(paper);
  const sheets = await SheetPdf.create(artwork, book);
  const { zine, language } = book.settings;
  const panels = imposeMini(miniPages(master), trim, paper, zine.margin * MM, direction(language));
  sheets.addSide(sheet, panels).drawLine({
    start: { x: sheet.width / 4, y: sheet.height / 2 },
    end: { x: (sheet.width * 3) / 4, y: sheet.height / 2 },
    thickness: 0.5,
    dashArray: [4, 3],
    color: grayscale(0.5),
  });
  return sheets.save();
}

/** Blank pages stay, and keep the others on their sides, unless the book fits only without them. */
function miniPages({ pages, blanks }: Master): number[] {
  const all = pageRange(1, pages);
  if (pages <= MINI_PAGES) return all;
  const printed = all.filter((page) => !blanks.includes(page));
  if (printed.length <= MINI_PAGES) return printed;
  throw new BookError(
    `A mini-zine holds ${MINI_PAGES} pages, covers included, and this book has ${printed.length} that are not blank. Shorten the book, or turn off \`zine.mini\` in book.yaml.`,
  );
}
