import { fill } from '../ui/translation.ts';
import { words } from './words.ts';

const MOST_FILES = 5000;
const MOST_MEGABYTES = 300;
const LONGEST_PATH = 255;

/** Why something can't be opened, in words for the author. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** A file whose size is known, and which has not been read. */
export interface Entry {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export const entryOf = (file: File, path = file.webkitRelativePath || file.name): Entry => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

/** As on the command line, hidden files and tools' folders are no part of a book, but for GitBook's settings and pictures. */
export const isIgnored = (path: string): boolean =>
  /(^|\/)(\.(?!gitbook(\.yaml$|\/|$))[^/]|(node_modules|__MACOSX)(\/|$))|\.crswap$/.test(path);

/** A folder with this file in it was made by `rollfold build`. */
export const OUTPUT_MARKER = '.rollfold-output';

const isUnsafe = (path: string) =>
  path.length > LONGEST_PATH || /(^|\/)\.{0,2}(\/|$)|^[a-z]:|\\|\p{Cc}/iu.test(path);

export function checkCount(files: number, name: string): void {
  if (files > MOST_FILES) throw new Refusal(fill(words.tooMany, { name, limit: MOST_FILES }));
}

/** Refuses, before anything is read, what is too much for a book or would lie outside its folder. */
export function checkLimits(entries: Entry[], name: string): void {
  checkCount(entries.length, name);
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20) {
    throw new Refusal(fill(words.tooLarge, { name, limit: MOST_MEGABYTES }));
  }
  const seen = new Set<string>();
  for (const { path } of entries) {
    const values = { name, path: path.slice(0, 100) };
    if (isUnsafe(path)) throw new Refusal(fill(words.unsafePath, values));
    if (seen.has(path)) throw new Refusal(fill(words.twice, values));
    seen.add(path);
  }
}
