import type { Assets } from './assets.ts';
import type { Download } from './downloads.ts';
import type { Edition } from './edition.ts';
import type { Book } from './book.ts';

/** What the routes render. The integration hands it to them as `virtual:rollfold/site`. */
export interface Site {
  book: Book;
  editions: SiteEdition[];
  downloads: Download[];
  published: boolean;
}

export interface SiteEdition {
  edition: Edition;
  /** Where its pages are, under the site's top folder: empty for the first edition. */
  folder: string;
  assets: Assets;
}
