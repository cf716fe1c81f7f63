import { readFile } from 'node:fs/promises';
import path from 'node:path';
import subsetFont from 'subset-font';
import type { Book } from '../model/book.ts';
import { contentName, stored } from './store.ts';

/** Western letters and punctuation, which rolls and tools may show though no chapter has them. */
const ALWAYS = String.fromCodePoint(
  ...Array.from({ length: 0xe0 }, (_, index) => 0x20 + index),
  ...Array.from({ length: 0x17 }, (_, index) => 0x2010 + index),
).concat('Œœ‹›−→←≤≥⅓⅔');

/** The records of a font that give its licence, which every copy must carry. */
const LICENCE_NAMES = [13, 14];

/** Every character that a page may show: text, props, front matter, captions and style sheets. */
export function charactersOf({ title, chapters, settings, editions }: Book): string {
  const found = new Set(ALWAYS);
  const seen = new Set<object>();
  const waiting: unknown[] = [title, chapters, settings, editions];
  for (const value of waiting) {
    if (typeof value === 'string') {
      for (const run of value.match(/[^\0-\x7f]+/g) ?? []) {
        for (const character of run + run.normalize()) found.add(character);
      }
    } else if (value instanceof Object && !seen.has(value)) {
      seen.add(value);
      for (const [key, inner] of Object.entries(value)) if (key !== 'position') waiting.push(inner);
    }
  }
  const all = [...found].join('');
  const cased = [all.toUpperCase(), all.toLocaleUpperCase(settings.language), all.toLowerCase()];
  return [...new Set(all + cased.join(''))].sort().join('');
}

/** A copy for the web: only these characters, with their small caps and figures, as WOFF2. */
export async function webFont(file: string, characters: string): Promise<string> {
  const font = await readFile(file);
  const name = `${contentName(font, characters, LICENCE_NAMES)}.woff2`;
  return stored(name, async () =>
    path.extname(file) === '.woff2'
      ? font
      : subsetFont(font, characters, { targetFormat: 'woff2', preserveNameIds: LICENCE_NAMES }),
  );
}
