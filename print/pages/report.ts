/** What the page in the browser tells the program that drives it. */
import type { Message } from '../../src/model/book.ts';
import type { Place } from '../../src/model/preview-report.ts';
import type { Master } from '../master.ts';

export type Summary = Omit<Master, 'open' | 'trim' | 'messages'>;

export type { Place };

/** A paragraph, cell or heading as it stood before any page was made. */
export interface TextBlock extends Place {
  text: string;
}

/** The part of a block that is on one page. */
export interface Piece {
  /** An index into the blocks; absent for a page number or a repeated header. */
  block?: number | undefined;
  text: string;
  /** The first words that lie outside the page, or outside a box that hides them. */
  clipped?: string;
  /** The first words that something is painted over. */
  covered?: string;
  /** A filter makes a picture of it, so the PDF has no text to find. */
  pictured?: true;
}

export interface Proof {
  blocks: TextBlock[];
  pages: {
    pieces: Piece[];
    /** It has no margins. */
    full: boolean;
    /** A drawing, a field or stroked text on it may put more words into the PDF. */
    drawn: boolean;
  }[];
}

export interface LaidOut {
  summary: Summary;
  messages: Message[];
  readProof: () => Proof;
  /** What a later layout of this book can reuse. */
  savePages: () => string | undefined;
}

declare global {
  interface Window {
    booklet?: Promise<LaidOut>;
    /** Given by the driver, to hear of each page as it is begun. */
    onBookletPage?: (page: number, place: Place) => void;
    /** Given by a driver that keeps what `savePages` last gave. */
    savedBookletPages?: () => Promise<string | undefined>;
    /** Given by a preview, which has other work to let through before each page is begun. */
    betweenBookletPages?: (page: number) => Promise<void>;
  }
}
