import { PDFArray, PDFDict, PDFNumber, PDFRawStream } from '@cantoo/pdf-lib';
import * as fontkit from 'fontkit';
import { decode, textOf, entry, numberAt } from '../pdf-objects.ts';

/** A font as Chromium embeds it: TrueType with glyph numbers for codes, or else Type 3. */
export interface Font {
  /** Hexadecimal digits in each code. */
  digits: number;
  letters: Map<number, string>;
  /** The code of a space, if the subset has one. */
  space: number | undefined;
  /** In ems. */
  width(code: number): number;
  /** Opens the embedded file, which a Type 3 font lacks. */
  face?: () => fontkit.Font;
}

export function readFont(dict: PDFDict): Font {
  const letters = readLetters(dict);
  const space = [...letters].find(([, text]) => text === ' ')?.[0];
  const descendants = entry(dict, 'DescendantFonts');
  if (!(descendants instanceof PDFArray)) return { digits: 2, letters, space, width: () => 0 };

  const glyphs = descendants.lookup(0, PDFDict);
  const widths = readWidths(entry(glyphs, 'W'));
  const usual = numberAt(glyphs, 'DW') ?? 1000;
  const descriptor = entry(glyphs, 'FontDescriptor');
  const file = descriptor instanceof PDFDict && entry(descriptor, 'FontFile2');
  let face: fontkit.Font | undefined;
  return {
    digits: 4,
    letters,
    space,
    width: (code) => (widths.get(code) ?? usual) / 1000,
    face:
      file instanceof PDFRawStream
        ? () => (face ??= fontkit.create(decode(file)) as fontkit.Font)
        : undefined,
  };
}

export const fromUtf16 = (hex: string): string =>
  new TextDecoder('utf-16be').decode(
    Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)),
  );

/** The font's `ToUnicode` map, in which a line holds one code or a range of them. */
function readLetters(font: PDFDict): Map<number, string> {
  const stream = entry(font, 'ToUnicode');
  const letters = new Map<number, string>();
  if (!(stream instanceof PDFRawStream)) return letters;
  const [, lines = ''] = textOf(stream).split('endcodespacerange');
  for (const [, from = '', to = from, hex = ''] of lines.matchAll(
    /^<(\w+)> (?:<(\w+)> )?<(\w+)>$/gm,
  )) {
    const [first, text] = [parseInt(from, 16), fromUtf16(hex)];
    for (let code = first; code <= parseInt(to, 16); code++) {
      const last = String.fromCharCode(text.charCodeAt(text.length - 1) + code - first);
      letters.set(code, text.slice(0, -1) + last);
    }
  }
  return letters;
}

/** `W` holds `first [width…]` and `first last width`, in any order. */
function readWidths(list: unknown): Map<number, number> {
  const widths = new Map<number, number>();
  if (!(list instanceof PDFArray)) return widths;
  const number = (array: PDFArray, index: number) => array.lookup(index, PDFNumber).asNumber();
  for (let at = 0; at < list.size(); at += 2) {
    const first = number(list, at);
    const next = list.lookup(at + 1);
    if (next instanceof PDFArray) {
      next.asArray().forEach((_, index) => widths.set(first + index, number(next, index)));
      continue;
    }
    for (let code = first; code <= number(list, at + 1); code++) {
      widths.set(code, number(list, at + 2));
    }
    at++;
  }
  return widths;
}
