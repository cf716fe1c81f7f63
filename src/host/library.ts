/** How Rollfold's own files lie among the editor's static ones. Node writes them, and a tab reads them. */

export const LIBRARY = 'library/';

export interface LibraryIndex {
  version: string;
  /** The size of each file, by its name: `themes/riot/style.css`, `npm/harfbuzzjs/…`. */
  sizes: Record<string, number>;
  /** The languages with patterns, and the file of each. */
  hyphenation: Record<string, string>;
  /** The keys of the cache that come filled in, each from its `readyFile`. */
  ready: string[];
}

export const readyFile = (key: string): string => `ready/${key}.json`;

/** A theme or a template has many small files, which come as one zip. */
export const packOf = (name: string): string | undefined =>
  /^((themes|templates)\/[^/]+|starter)(?=\/)/.exec(name)?.[0].concat('.zip');

export const ICON_NAMES = 'icons/names.json';

/** With this many files, one icon costs about 10 kB, and the editor fits within itch.io's count. */
const ICON_FILES = 256;

export function iconFile(name: string): string {
  const sum = [...name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 65521, 0);
  return `icons/${sum % ICON_FILES}.json`;
}
