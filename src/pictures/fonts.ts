import type { Published } from '../model/assets.ts';
import type { Book } from '../model/book.ts';
import { cached, contentName } from '../model/digest.ts';
import { type Home, readFound } from './locate.ts';
import { subsetFont } from './subset-font.ts';
import { openTypeface } from './typeface.ts';

/** Western letters and punctuation, which rolls and tools may show though no chapter has them. */
const ALWAYS = String.fromCodePoint(
  ...Array.from({ length: 0xe0 }, (_, index) => 0x20 + index),
  ...Array.from({ length: 0x17 }, (_, index) => 0x2010 + index),
).concat('Œœ‹›−→←≤≥⅓⅔');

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

/** A copy for the web, as WOFF2, with only these characters where its licence allows that. */
export async function webFont(file: string, characters: string, home: Home): Promise<Published> {
  const font = readFound(file, home);
  const [packed] = /\.woff2?$/i.exec(file) ?? [];
  if (packed) return { name: contentName(font) + packed.toLowerCase(), bytes: font };

  const name = `${contentName(font, characters)}.woff2`;
  const bytes = await cached(home.host, name, async () => {
    const typeface = await openTypeface(file, home);
    // The Open Font Licence lets only a font that is whole go by such a name.
    const isReserved = /reserved font name/i.test(
      `${typeface.copyright} ${typeface.getName('license', 'en')}`,
    );
    const { compress } = await import('woff2-encoder');
    return compress(isReserved ? font : await subsetFont(font, characters, home.host));
  });
  return { name, bytes };
}
