import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { toString } from 'hast-util-to-string';
import subsetFont from 'subset-font';
import { installPath } from '../install.ts';
import type { Book } from '../model/book.ts';
import { locate } from './locate.ts';
import type { Font } from '../model/edition.ts';
import { fingerprint, stored } from './store.ts';

const garamond = (face: string) =>
  locate(`npm:@expo-google-fonts/eb-garamond/${face}/EBGaramond_${face}.ttf`, installPath());

export const defaultFont = (): Font => ({
  name: 'EB Garamond',
  credit: 'Georg Duffner and Octavio Pardo',
  licence: 'SIL OFL 1.1',
  faces: {
    regular: garamond('400Regular'),
    italic: garamond('400Regular_Italic'),
    bold: garamond('600SemiBold'),
    boldItalic: garamond('600SemiBold_Italic'),
  },
});

/** Western letters and punctuation, which rolls and tools may show though no chapter has them. */
const ALWAYS = String.fromCodePoint(
  ...Array.from({ length: 0xe0 }, (_, index) => 0x20 + index),
  ...Array.from({ length: 0x17 }, (_, index) => 0x2010 + index),
).concat('Œœ‹›−→←≤≥⅓⅔');

export function charactersOf({ chapters, settings, editions }: Book): string {
  const text = chapters.map(({ tree }) => toString(tree)).join('');
  const all = ALWAYS + text + JSON.stringify([settings, editions.map(({ title }) => title)]);
  return [...new Set(all + all.toUpperCase())].sort().join('');
}

/** A copy for the web: only these characters, with their small caps and figures, as WOFF2. */
export async function webFont(file: string, characters: string): Promise<string> {
  const font = await readFile(file);
  const name = `${fingerprint(font, characters)}.woff2`;
  return stored(name, async () =>
    path.extname(file) === '.woff2'
      ? font
      : subsetFont(font, characters, { targetFormat: 'woff2' }),
  );
}
