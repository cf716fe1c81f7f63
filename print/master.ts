import type { PDFDocument } from '@cantoo/pdf-lib';
import type { Message } from '../src/model/book.ts';
import type { PageStyle, Setting } from '../src/model/page-style.ts';

/** In points: an eighth of an inch, which every supported print shop asks for. */
export const BLEED = 9;

/**
 * The book, laid out once. The booklet, the zines and the press files are all cut from it. Unless
 * `print.covers` leaves them out, its first page is the front cover and its last the back. Each has bleed on four edges, and exact boxes.
 */
export interface Master {
  /** A copy of its PDF, to change. */
  open(): Promise<PDFDocument>;
  /** In points. */
  trim: { width: number; height: number };
  /** In points: the narrowest of its margins. */
  leastMargin: number;
  /** Pages are counted from 1, the front cover. */
  chapters: { slug: string; firstPage: number; lastPage: number }[];
  pages: number;
  blanks: number[];
  /** How much of the last page of text is used, from 0 to 1. */
  lastPageFill: number;
  /** The pages, second and last but one, that hold a chapter placed inside a cover. */
  insideCovers: number[];
  /** Where each table that runs on to another page begins, and whether it is longer than a page. */
  dividedTables: { page: number; long: boolean }[];
  /** Pages over a third empty, apart from the last of a chapter or before a break that was asked for. */
  sparsePages: number[];
  /** What was chosen to meet `print.pages`. */
  fitted: (Setting & Pick<PageStyle, 'chapterStart'>) | undefined;
  formFields: FormField[];
  /** The loss check runs while the outputs are cut. An error here means that none may be kept. */
  messages: Promise<Message[]>;
}

/** A place to write on a worksheet. Its box is in shares of the trimmed page, from the top left. */
export interface FormField {
  page: number;
  /** A figure is set large, in the middle of its box. */
  kind: 'text' | 'figure' | 'tick';
  isTicked: boolean;
  name: string;
  lines: number;
  left: number;
  top: number;
  width: number;
  height: number;
}
