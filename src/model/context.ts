import type { Assets } from './assets.ts';
import type { Download } from './downloads.ts';
import type { Edition } from './edition.ts';
import type { Book, Medium } from './book.ts';

/** What a route or component is rendering. Read it from `Astro.locals.rollfold`. */
export interface Context {
  /** As this edition has it. */
  book: Book;
  edition: Edition;
  medium: Medium;
  assets: Assets;
  /** The editions in this build, each with the relative URL of its folder: ``, `../../`, … */
  editions: { edition: Edition; book: Book; href: string }[];
  /** Relative URL of the whole site's top folder. */
  root: string;
  /** What this build makes for readers to download. */
  downloads: Download[];
  /** True where the pages get a search index and a service worker: in `rollfold build`. */
  published: boolean;
  /** True in development, where a fault is shown in the page and doesn't stop it. */
  showsFaults?: boolean;
}

/** All that a block may know of where it stands. */
export type RenderContext = Pick<Context, 'book' | 'edition' | 'medium' | 'assets'>;
