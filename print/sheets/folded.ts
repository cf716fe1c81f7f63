import { Duplex } from '@cantoo/pdf-lib';
import type { Book, Message } from '../../src/model/book.ts';
import { bookWarning } from '../../src/model/messages.ts';
import { direction } from '../../src/words/direction.ts';
import type { Master } from '../master.ts';
import { SheetPdf, type Artwork } from './sheet-pdf.ts';
import { imposeZine } from './impose.ts';
import { landscape, type Size } from './paper.ts';

export type Sides = 'both' | 'fronts' | 'backs';

/** What a file for a home printer is made from. */
export interface FoldedJob {
  book: Book;
  artwork: Artwork;
  trim: Size;
  paper: Size;
  /** How many pages come after any blanks that fill the last sheet. */
  closing: number;
}

/** More sheets than this neither fold flat nor take a desk stapler. */
const MOST_SHEETS = 20;

export function zineWarnings({ pages }: Master, { settings: { zine, print } }: Book): Message[] {
  const sheets = Math.ceil(pages / 4);
  if (print.format !== 'booklet' || zine.signature || sheets <= MOST_SHEETS) return [];
  const message = `The zine has ${sheets} sheets, too many to fold as one. Set \`zine.signature: 8\` to fold it in parts.`;
  return [bookWarning('zine-thick', message)];
}

export async function makeZine({ book, artwork, trim, paper, closing }: FoldedJob, sides: Sides) {
  const { zine } = book.settings;
  const imposed = imposeZine(
    artwork.pages.length,
    trim,
    paper,
    zine,
    direction(book.settings.language),
    closing,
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
