import { z } from 'zod';
import { printWords } from '../../words/print.ts';
import { printItWords } from '../../words/print-it.ts';
import { kitWords } from '../../words/kit.ts';
import { secretWords } from '../../words/secrets.ts';
import { sheetWords } from '../../words/sheets.ts';
import { siteWords } from '../../words/site.ts';
import { epubWords } from '../../words/epub.ts';
import { blockWords } from '../../words/blocks.ts';
import { labelWords } from '../../words/labels.ts';
import { artWords } from '../../words/art.ts';

/** Each part keeps its own list, in English. A name that two lists share is one word. */
const english = {
  ...siteWords,
  ...printWords,
  ...printItWords,
  ...artWords,
  ...epubWords,
  ...secretWords,
  ...kitWords,
  ...blockWords,
  ...sheetWords,
  ...labelWords,
};

export type Words = Record<keyof typeof english, string>;

const placeholders = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];

function word(fallback: string) {
  const known = placeholders(fallback);
  const expected = known.length > 0 ? `only ${known.join(' and ')}` : 'no {placeholder}';
  return z
    .string()
    .trim()
    .min(1)
    .refine((text) => placeholders(text).every((name) => known.includes(name)), {
      error: `Expected ${expected} in this word, as in “${fallback}”`,
    })
    .default(fallback);
}

export const wordSettings = z.strictObject(
  Object.fromEntries(Object.entries(english).map(([name, text]) => [name, word(text)])) as Record<
    keyof Words,
    ReturnType<typeof word>
  >,
);
