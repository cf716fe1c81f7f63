import type { Font } from 'fontkit';
import path from 'pathe';
import { cached, contentName } from '../model/digest.ts';
import { BookError } from '../model/error.ts';
import type { Host } from '../model/host.ts';
import { type Home, readFound } from './locate.ts';

/** A font's glyphs and records, by the path of its file. */
export const openTypeface = (file: string, home: Home): Promise<Font> =>
  parse(readFound(file, home), file);

async function parse(bytes: Uint8Array, file: string): Promise<Font> {
  const { create } = await import('fontkit');
  try {
    return create(bytes) as Font;
  } catch {
    throw new BookError(
      `\`${path.basename(file)}\` is not a font. Expected TrueType, OpenType or WOFF.`,
    );
  }
}

/** The width of each letter that a font has, by its code point. */
export interface LetterWidths {
  em: number;
  letters: Record<number, number>;
}

export const widthsKey = (font: Uint8Array): string => `widths-${contentName(font)}`;

/** They are cached, so that a cover can be lettered without loading the large font library. */
export const letterWidths = (font: Uint8Array, file: string, host: Host): Promise<LetterWidths> =>
  cached(host, widthsKey(font), async () => {
    const typeface = await parse(font, file);
    const letters = typeface.characterSet.flatMap((point) => {
      const { id, advanceWidth } = typeface.glyphForCodePoint(point);
      return id ? [[point, advanceWidth] as const] : [];
    });
    return { em: typeface.unitsPerEm, letters: Object.fromEntries(letters) };
  });
