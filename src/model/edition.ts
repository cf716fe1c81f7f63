import type { PageRule } from './page-style.ts';
import type { Palette } from './palette.ts';
import type { PictureEntry } from './settings/edition.ts';

export const FACES = ['regular', 'italic', 'bold', 'boldItalic'] as const;
export type Face = (typeof FACES)[number];
export type Role = 'body' | 'display';
export type Ornament = 'border' | 'initial' | 'fleuron';

export interface Font {
  name?: string | undefined;
  credit?: string | undefined;
  licence?: string | undefined;
  faces: Partial<Record<Face, string>>;
}

export interface SlotPicture extends PictureEntry {
  /** Absent where `file` can't be used. */
  path: string | undefined;
  /** Where it is declared. */
  origin: { file: string; line: number };
}

/** What dresses an edition, with every file found. Paths are absolute. */
export interface Look {
  pictures: Record<string, SlotPicture>;
  fonts: Partial<Record<Role, Font>>;
  ornaments: Partial<Record<Ornament, string>>;
  /** Read them with `pageStyle`. */
  page: PageRule[];
  /** Its style sheets in order, each for `all`, `web` or `print`. */
  style: { medium: string; css: string }[];
}

export interface Edition extends Look {
  id: string;
  title: string;
  description?: string | undefined;
  /** Its `edition.yaml`, relative to the book's folder. A book without editions has none. */
  file?: string;
  palette: Palette;
  /** Whether pictures among the text may run off the edge of the paper. */
  bleed: boolean;
}
