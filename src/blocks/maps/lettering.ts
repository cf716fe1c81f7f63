import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Point } from '../drawing/geometry.ts';
import type { Attributes } from '../drawing/inks.ts';

const SQUARE = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const PIECE = new RegExp(`([${SQUARE}]|([^\\s\\p{M}${SQUARE}]\\p{M}*){1,14}) ?`, 'gu');

/** In Latin letters, of which a Chinese, Japanese or Korean one takes two. */
export const lettersIn = (line: string): number =>
  line
    .trim()
    .replace(/\p{M}/gu, '')
    .replace(new RegExp(`[${SQUARE}]`, 'gu'), 'xx').length;

/** Lines of about `most` letters. A very long word is divided, as is text without spaces. */
export function linesOf(text: string, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(PIECE) ?? []) {
    const last = lines.at(-1);
    if (last && lettersIn(last + word) <= most) lines[lines.length - 1] = last + word;
    else lines.push(word);
  }
  return lines;
}

const LEADING = 1.25;

/** The room for lines of type. No font is at hand, so it allows for a typewriter's, and for capitals. */
export function roomFor(lines: string[], size: number): Point {
  const ems = lines.map(
    (line) => lettersIn(line) * 0.6 + (line.match(/[\p{Lu}mw]/gu)?.length ?? 0) * 0.2,
  );
  return [Math.max(0, ...ems) * size, lines.length * size * LEADING];
}

/** Lines centred on a point. `scale` enlarges a narrow face within the same room. */
export const lettering = (
  lines: string[],
  [x, y]: Point,
  size: number,
  scale: number,
  more: Attributes,
): Element[] =>
  lines.map((line, index) => {
    const baseline = y + (index - (lines.length - 1) / 2) * size * LEADING + size * scale * 0.3;
    return s(
      'text',
      { x: x.toFixed(1), y: baseline.toFixed(1), fontSize: (size * scale).toFixed(1), ...more },
      line,
    );
  });
