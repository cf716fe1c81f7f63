import type { Medium, Message } from './book.ts';
import type { Face, Font, Role } from './edition.ts';

/** How far a picture's opaque part reaches in each of its strips, top to bottom, in percent. */
export type Outline = [left: number, right: number][];

export interface Rendition {
  /** For the web; empty in a build without a site. */
  src: string;
  srcset: string;
  print: string;
  /** The source's size, upright and cropped. */
  width: number;
  height: number;
  alt: string;
  outline: Outline | undefined;
}

/** The pictures and fonts of one edition, ready to publish. */
export interface Assets {
  /** URL relative to the edition's pages (`assets/…`, or `print-assets/…` if only print needs it), to file. */
  files: Record<string, string>;
  /** By `keyOf`. A picture that can't be used is absent. */
  pictures: Record<string, Rendition>;
  faces: { role: Role; face: Face; medium: Medium; url: string }[];
  typefaces: Font[];
  /** URLs by ornament, in the light palette's colours. */
  ornaments: Record<string, string>;
  messages: Message[];
}
