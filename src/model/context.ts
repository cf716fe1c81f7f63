import type { Assets } from './assets.ts';
import type { Download } from './downloads.ts';
import type { Edition } from './edition.ts';
import type { Book, Medium } from './book.ts';
import type { MdxOutput, Runtime } from './runtime.ts';

/** What a page is rendered from. An author's component reads it from `Astro.locals.rollfold`. */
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
  /** True in a preview, where a fault is shown in its place, and blocks keep their source lines. */
  previewing?: boolean | undefined;
  runtime: Runtime;
  /** Without it, a chapter's code shows as placeholders. */
  mdx?: MdxOutput | undefined;
}

/** All that a block may know of where it stands. */
export type RenderContext = Pick<Context, 'book' | 'edition' | 'medium' | 'assets' | 'previewing'>;
