import type { Colours } from './palette.ts';
import type { Box, PictureEntry } from './settings/edition.ts';
import type { Source } from './source.ts';

/** All that differs between Node and a browser. The rest of the pipeline runs in either. */
export interface Host {
  /** Changes whenever the program does, and with it whatever the program would make. */
  version: string;
  /**
   * A folder beyond the book: one of Rollfold's own, such as `themes/riot`, an absolute path, or
   * `npm:package`, which is looked for from the folder `from` first.
   */
  open(place: string, from?: string): Source | undefined;
  cache: Cache;
  pictures: PictureCodec;
  /** The game-icons set. A body is the markup within a square of 512 units. */
  icons: { names(): string[]; body(name: string): string | undefined };
  /** TeX's patterns for a language, in the form that the `hyphen` package has them. */
  hyphenation(language: string): object | undefined;
  /** What turns press files into four inks, or else a sentence on why nothing can. */
  separator(): Promise<Separator | string>;
  /** Whether code in the file `importer` could import a package. Absent where no code is run. */
  canImport?(name: string, importer: string): boolean;
}

/** Keeps what can be made again. One that is missing, torn or full costs time, and nothing else. */
export interface Cache {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
}

export interface Separator {
  toCmyk(pdf: Uint8Array, shop: { inkLimit: number; pdfX?: boolean }): Promise<Uint8Array>;
  /** The heaviest spot of ink on each page of a CMYK file, as a percentage out of 400. */
  measureInk(pdf: Uint8Array, pages: number): Promise<number[]>;
}

export interface Size {
  width: number;
  height: number;
}

/** In sRGB, row by row: grey, RGB or RGBA. */
export interface Pixels extends Size {
  data: Uint8Array;
  channels: 1 | 3 | 4;
}

export interface Encoding {
  format: 'jpeg' | 'png' | 'webp';
  /** Out of 100. */
  quality?: number;
  /** The colour that shows through a JPEG's clear parts. */
  ground?: string;
}

/** Positions are in the pixels of the scan. */
export interface Restoration extends Size, Pick<PictureEntry, 'erase' | 'clear' | 'accent'> {
  kind: 'colour' | 'line';
  colours: Colours;
}

/** A picture is taken upright, as its camera meant. What comes out has none of its metadata. */
export interface PictureCodec {
  /** Throws on a file that is no picture. */
  measure(file: Uint8Array): Promise<Size & { isVector: boolean }>;
  /** A picture, or the part of it in `crop`, stretched to `size`. */
  draw(picture: Uint8Array | Pixels, size: Size, crop?: Box): Promise<Pixels>;
  encode(pixels: Pixels, encoding: Encoding): Promise<Uint8Array>;
  /** Enlarges a small scan of inked art. Without it, a scan keeps its own size. */
  restore?(scan: Pixels, restoration: Restoration): Promise<Pixels>;
}
