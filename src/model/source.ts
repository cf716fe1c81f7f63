/** Why a name gives no file that the book may use. */
export type FileFault = 'missing' | 'outside' | 'dangling' | 'looping';

export interface BadLink {
  name: string;
  fault: FileFault;
  /** Whether it stands for a chapter or settings, or for a folder with some in it. */
  isText: boolean;
}

/**
 * Where a book's files come from: a folder, or memory. Names are relative to `dir`, with forward
 * slashes.
 */
export interface Source {
  /** Absolute, with forward slashes. A book in memory has one too, where nothing is. */
  dir: string;
  /** Sorted, without hidden files, tools' folders and built output. */
  files: string[];
  /** Links among the files that can't be followed, and so are not in `files`. */
  badLinks: BadLink[];
  /** Where one file is the whole book, its name. The other files are there for it to use. */
  single?: string;
  /** Nothing if the file can be used, whether or not it is listed. */
  faultOf(name: string): FileFault | undefined;
  sizeOf(name: string): number;
  read(name: string): Uint8Array;
}
