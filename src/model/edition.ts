import type { Look } from './look.ts';
import type { PictureEntry } from './settings/edition.ts';

export interface SlotPicture extends PictureEntry {
  /** Absent where `file` can't be used. */
  path: string | undefined;
  /** Where it is declared. */
  origin: { file: string; line: number };
}

/** A look, and the pictures that fill the book's slots. */
export interface Edition extends Look {
  id: string;
  title: string;
  /** Kept from players. */
  secret?: boolean;
  description?: string | undefined;
  /** Its `edition.yaml`, relative to the book's folder. A book without editions has none. */
  file?: string;
  pictures: Record<string, SlotPicture>;
}
