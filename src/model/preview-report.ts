import type { Message } from './book.ts';
import type { PageStyle, Setting } from './page-style.ts';

/** The print preview sends this on `window` once it has checked its pages. */
export const PREVIEW_EVENT = 'rollfold:laid-out';

export interface PreviewReport {
  pages: number;
  blanks: number;
  messages: Message[];
}

export type Place = Pick<Message, 'file' | 'line'>;

/** A few of a book's pages, to be set quickly and apart from the rest, as they last fell. */
export interface Excerpt {
  /** The slugs of the chapters on them. */
  chapters: string[];
  firstPage: number;
  lastPage: number;
  /** Where the first page begins, and the page after the last. By default, where the chapters do. */
  from?: Place | undefined;
  to?: Place | undefined;
  /** What was chosen to meet `print.pages`. */
  fitted?: (Setting & Pick<PageStyle, 'chapterStart'>) | undefined;
  /** The page of each id that the book refers to. */
  pageOf: Record<string, number>;
}
