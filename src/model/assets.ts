import type { Medium, Message } from './book.ts';
import type { Host } from './host.ts';
import type { Face, Font, Sheet } from './look.ts';

/** How far a picture's opaque part reaches in each of its strips, top to bottom, in percent. */
export type Outline = [left: number, right: number][];

/** A file to publish, under a name that changes with its content. */
export interface Published {
  name: string;
  bytes: Uint8Array;
}

export interface Rendition {
  /** For the web; empty in a build without a site. */
  src: string;
  srcset: string;
  /** A JPEG on the paper's colour. One with an `outline` has a transparent `.png` beside it. */
  print: string;
  /** The source's size, upright and cropped. */
  width: number;
  height: number;
  alt: string;
  outline?: Outline | undefined;
  /** Black line on a clear ground, which a dark screen shows in white. */
  isLine?: boolean | undefined;
}

/** One of the balanced lines of the book's title. Widths are in ems of the cover's font. */
export interface TitleLine {
  /** With the space that follows it. */
  text: string;
  width: number;
  widthInCapitals: number;
}

/** The pictures and fonts of one edition, ready to publish. */
export interface Assets {
  /** URL relative to the edition's pages (`assets/…`, or `print-assets/…` if only print needs it), to content. */
  files: Record<string, Uint8Array>;
  /** By `keyOf`. A picture that can't be used is absent. */
  pictures: Record<string, Rendition>;
  faces: { role: string; face: Face; medium: Medium; url: string }[];
  typefaces: Font[];
  /** URLs by ornament, in each palette's colours. */
  ornaments: Record<string, { light: string; dark: string }>;
  /** The look's sheets for each medium, with their files' published URLs. */
  style: { medium: Medium; owner: Sheet['owner']; css: string }[];
  /** The paper's texture, and its width in pixels. */
  texture?: { url: string; pixels: number };
  title: TitleLine[];
  /** True where a picture or an ornament uses the game-icons set, which must be credited. */
  hasIcons?: boolean;
  hyphenation: Host['hyphenation'];
  messages: Message[];
}
