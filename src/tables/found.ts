import type { Root } from 'hast';
import type { VFile } from 'vfile';
import type { BookTable } from '../model/book.ts';
import type { Choice } from './choose.ts';

export interface Page {
  slug: string;
  tree: Root;
  file: VFile;
}

/** A table that rolls, with what it was read from. */
export interface Found {
  table: BookTable;
  choice: Choice;
  file: VFile;
}
