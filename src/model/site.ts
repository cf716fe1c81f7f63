import type { Assets } from './assets.ts';
import type { Download } from './downloads.ts';
import type { Edition } from './edition.ts';
import type { Book } from './book.ts';

/** What the routes render. The integration hands it to them as `virtual:rollfold/site`. */
export interface Site {
  /** Every edition's chapters together. Pages are made from an edition's own `book`. */
  book: Book;
  editions: SiteEdition[];
  /** What the build offers of an edition's book. */
  downloads: (book: Book) => Download[];
  published: boolean;
}

export interface SiteEdition {
  edition: Edition;
  /** The book as this edition has it. */
  book: Book;
  /** Where its pages are, under the site's top folder: empty for the first edition. */
  folder: string;
  assets: Assets;
}
