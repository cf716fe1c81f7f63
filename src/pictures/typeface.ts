import type { Font } from 'fontkit';
import path from 'pathe';
import { BookError } from '../model/error.ts';
import { type Home, readFound } from './locate.ts';

/** A font's glyphs and records, by the path of its file. */
export async function openTypeface(file: string, home: Home): Promise<Font> {
  const { create } = await import('fontkit');
  const bytes = readFound(file, home);
  try {
    return create(bytes as Parameters<typeof create>[0]) as Font;
  } catch {
    throw new BookError(
      `\`${path.basename(file)}\` is not a font. Expected TrueType, OpenType or WOFF.`,
    );
  }
}
