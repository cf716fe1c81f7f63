import type { Message } from '../src/model/book.ts';

/** In points: an eighth of an inch, which every supported print shop asks for. */
export const BLEED = 9;

/**
 * The book, laid out once. The booklet, the zines and the press files are all cut from it. Its first
 * page is the front cover and its last the back; each has bleed on four edges, and exact boxes.
 */
export interface Master {
  pdf: Uint8Array;
  /** In points. */
  trim: { width: number; height: number };
  /** Pages are counted from 1, the front cover. */
  chapters: { slug: string; firstPage: number; lastPage: number }[];
  pages: number;
  blanks: number[];
  /** How much of the last page of text is used, from 0 to 1. */
  lastPageFill: number;
  /** Errors here mean that text was lost, repeated or clipped. */
  messages: Message[];
}
