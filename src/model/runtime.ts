import type { ElementContent, Root } from 'hast';
import type { Medium } from './book.ts';

/** Rollfold's own sheets for one medium, by the layer that they go in. */
export type OwnCss = Record<'layout' | 'blocks' | 'fitting' | 'unlayered', string>;

/** The code and styles that are the same for every book. URLs are relative to the site's top. */
export interface Runtime {
  /** By URL. All else here is JSON. */
  files: Record<string, Uint8Array>;
  /** What each file loads. One that is listed here is published only if a page reaches it. */
  imports: Record<string, string[]>;
  /** The URL of the script of each custom element, by its name, and of every page, as `page`. */
  scripts: Record<string, string>;
  printScript: string;
  styles: Record<'site' | 'printIt' | 'print', string>;
  /** All the site's modules as one plain script, since a page on a disk may load no module. */
  diskScript: string;
  /** The code of a site's service worker. */
  worker: string;
  ownCss: Record<'web' | 'print', OwnCss>;
  epubCss: string;
}

/** What the code in an edition's chapters gave, in one medium. */
export interface MdxOutput {
  /** By slug: trees of the kind that a chapter without code has. */
  chapters: Record<string, Root>;
  /** Links to the styles that they import. */
  head: ElementContent[];
}

/** What the code in a book's chapters gave, by edition id. */
export type MdxOutputs = Record<string, Partial<Record<Medium, MdxOutput>>>;

/** The folder of bundles, at the site's top. */
export const BUNDLES = '_astro';
